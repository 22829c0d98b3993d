#include "support/random_program.h"

#include <stdbool.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PICK(writer, array) ((array)[below(writer, COUNT(array))])

enum { FUNCTIONS = 4, STATEMENTS = 9, MAX_LOCALS = 40, MAX_NESTING = 2 };

// Each of these costs the compiler some of what it can prove, so a program has only some.
enum {
    WITH_NUMERALS = 1,
    WITH_OVERLOADS = 2,
    WITH_ENVIRONMENT = 4,
    WITH_WATCHERS = 8,
    WITH_TASK = 16,        // also, each function runs in a coroutine, and metamethods yield
    WITH_BUILT_NAMES = 32, // no metamethod that acts is named in the source
    WITH_REBINDING = 64,
    FEATURE_LIMIT = 128
};

struct writer {
    FILE *out;
    uint64_t state;
    uint32_t features;
    uint32_t locals;    // v0, v1... are in scope
    uint32_t functions; // f0, f1... are defined
    uint32_t labels;
    uint64_t theme; // the state from which this function's favourite expressions are written
    int nesting;
};

static uint32_t below(struct writer *writer, size_t limit)
{
    writer->state = writer->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((writer->state >> 33) % limit);
}

static void constant(struct writer *writer)
{
    static const char *const edges[] = {
        "0",        "1",           "2",          "3",    "4",     "7",      "8",
        "15",       "16",          "127",        "255",  "256",   "257",    "1000",
        "16384",    "32767",       "0x8000",     "(-1)", "(-2)",  "(-256)", "(-16384)",
        "(-32767)", "0.5",         "(-0.5)",     "0.1",  "0.125", "0b1.01", "0x7fff.ffff",
        "0x.0001",  "0x8000.0001", "0xffff.ffff"};
    if (below(writer, 5) > 0) {
        fputs(PICK(writer, edges), writer->out);
    } else {
        const uint32_t whole = below(writer, 1U << below(writer, 17));
        fprintf(writer->out, "0x%x.%04x", whole, below(writer, 1 << 16));
    }
}

static void variable(struct writer *writer)
{
    static const char *const others[] = {"g0", "g1",  "g2",     "o.x",   "o.y",   "o[1]",
                                         "up", "p.x", "p[key]", "p[at]", "p.q.x", "list[2]"};
    if (below(writer, 2) > 0)
        fprintf(writer->out, "v%u", below(writer, writer->locals));
    else
        fputs(PICK(writer, others), writer->out);
}

static void expression(struct writer *writer, int depth);
static void block(struct writer *writer, uint32_t count);

// One of a few expressions that come up again and again, for the compiler to keep in registers.
static void favourite(struct writer *writer)
{
    struct writer same = *writer;
    same.state = writer->theme + below(writer, 3);
    same.locals = 2;
    expression(&same, 1 + (int)below(writer, 2));
}

// Writes `pattern`, in which E stands for an expression, S for a shallow one, F for a favourite, K
// for a constant, V for a variable, U for one that holds a number, O for an operator, C for a
// comparison, N for a new local, L for the last of those, G for _ENV and B for a block.
static void expand(struct writer *writer, const char *pattern, int depth)
{
    static const char *const operators[] = {"+",  "+",  "+",  "-",   "-",   "*",  "*",
                                            "*",  "/",  "/",  "\\",  "%",   "&",  "|",
                                            "^^", "<<", ">>", ">>>", "<<>", ">><"};
    static const char *const comparisons[] = {"<", "<=", ">", ">=", "==", "!="};
    uint32_t declared = 0;
    for (; *pattern; pattern++)
        switch (*pattern) {
        case 'E': expression(writer, depth); break;
        case 'S': expression(writer, 1); break;
        case 'F': favourite(writer); break;
        case 'U': expand(writer, writer->features & WITH_NUMERALS ? "V+0" : "V", 0); break;
        case 'G': fputs("_ENV", writer->out); break;
        case 'K': constant(writer); break;
        case 'V': variable(writer); break;
        case 'O': fputs(PICK(writer, operators), writer->out); break;
        case 'C': fputs(PICK(writer, comparisons), writer->out); break;
        case 'N': fprintf(writer->out, "v%u", writer->locals + declared++); break;
        case 'L': fprintf(writer->out, "v%u", writer->locals + declared - 1); break;
        case 'B':
            writer->locals += declared;
            block(writer, 2);
            writer->locals -= declared;
            declared = 0;
            break;
        default: fputc(*pattern, writer->out);
        }
    writer->locals += declared;
}

static void leaf(struct writer *writer)
{
    static const char *const numerals[] = {"(\"0.1\")",  "(\"-3.3\")", "(\"0x8000\")",
                                           "(\"0b11\")", "(\"12\")",   "(V..\"\")",
                                           "tostr(V)",   "(\"40000\")"};
    if (writer->features & WITH_NUMERALS && below(writer, 10) == 0)
        expand(writer, PICK(writer, numerals), 0);
    else
        expand(writer, below(writer, 3) > 0 ? "V" : "K", 0);
}

// Its value is a number or a numeral.
static void expression(struct writer *writer, int depth)
{
    static const char *const forms[] = {"(E O E)",
                                        "(E O E)",
                                        "(E O E)",
                                        "(E O K)",
                                        "(E O K)",
                                        "(K O E)",
                                        "(E O E O E)",
                                        "(- E)",
                                        "(~E)",
                                        "(E^2)",
                                        "flr(E)",
                                        "flr(E/K)",
                                        "ceil(E)",
                                        "abs(E)",
                                        "min(E,E)",
                                        "max(E,E)",
                                        "mid(E,K,K)",
                                        "band(E,K)",
                                        "shl(E,K)",
                                        "shr(E,K)",
                                        "lshr(E,K)",
                                        "sgn(E)",
                                        "flr(E*E+E)",
                                        "(E*E-E*E+K)",
                                        "(K-E*E-E/E)",
                                        "flr(E*E+E*E-K)",
                                        "(flr(E)+K-flr(E))",
                                        "((E*E-E*E+K)%8)",
                                        "(-(E*E+K))",
                                        "((E-E)\\1*flr(E+E)*flr(E*E))",
                                        "ceil(E-E*E)",
                                        "bnot(E/E-E)",
                                        "bnot(K+V%9*sin(V))",
                                        "(o.z O E)",
                                        "(sin(E)*E)",
                                        "sqrt(E)",
                                        "(#list O E)",
                                        "max(nil,E)",
                                        "flr(o.none)",
                                        "(E%128*K)",
                                        "(flr(E)\\8)",
                                        "(E&255)",
                                        "(0x.0ff0&E)",
                                        "band(E,0x7ff0)",
                                        "(E&0x3.ffff)",
                                        "(o.none or E)",
                                        "(E+0 C E+0 and E or E)",
                                        "select(2,S,E)",
                                        "(U C K and V O V or V O K)",
                                        "(V+stir()+V)",
                                        "list[V%2\\1+1]",
                                        "rnd(nothing())",
                                        "(sub('0.1',unset,unset)*E)"};
    static const char *const overloads[] = {
        "(m O E)",           "(E O m)",          "(-m)",       "(#m)", "((E+K)+m)",
        "(m<=K and E or E)", "(m>K and E or E)", "(m+1+(m+1))"};
    if (depth == 0 || below(writer, 5) == 0) {
        leaf(writer);
    } else if (depth > 1 && writer->locals > 2 && below(writer, 3) == 0) {
        favourite(writer);
    } else if (writer->features & WITH_OVERLOADS && below(writer, 8) == 0) {
        expand(writer, PICK(writer, overloads), depth - 1);
    } else if (writer->functions > 0 && writer->nesting == 0 && below(writer, 20) == 0) {
        fprintf(writer->out, "f%u", below(writer, writer->functions));
        expand(writer, "(E,E)", depth - 1);
    } else {
        expand(writer, PICK(writer, forms), depth - 1);
    }
}

static void statement(struct writer *writer)
{
    static const char *const simple[] = {
        "note(E)",
        "note(E)",
        "note(E)",
        "V=E",
        "o.z=S%K",
        "o[('z')..'']=K",
        "V=E",
        "V O=E",
        "V,V=E,E",
        "local N=E",
        "local N=K",
        "local N,N=S,S",
        "note(S+0 C S+0)",
        "note(F)",
        "local N=F",
        "V=F note(F)",
        "stir()",
        "turn()",
        "o:shove()",
        "p,o.x=p.q,V",
        "p.x=turn()+V",
        "note(p[aim()])",
        "add(list,S,2) deli(list)",
        "p.q.q=p note(p.q.q.q.q.x)",
        "list[4]=list o.at=p note(list[4][4][2]+o.at.x) list[4]=nil",
        "resume()",
        "wait()",
        "rebind()",
        "row.x,row.y,row.z=1,2,3",
        "do local c=K local function up() c+=1 return 2 end note(c O up()) note(max(c,up())) end",
        "do local a=S local G=p x+=a x=x*2+x end",
        "deli(row,2)",
        "row[3]=5",
        "local N=S*S+S note(bnot(L)+flr(L-V))",
        "local N=S/S note(bnot(L))",
        "note(not(V==V or V!=K and V))",
        "poke4(0x4300,E) note($0x4300) note(@0x4302*S)"};
    static const char *const compound[] = {
        "if S+0 C S+0 then B end",
        "if S+0 C S+0 and V!=V then B elseif V==V or V+0 C K then B else B end",
        "for N=1,3 do B end",
        "do local a=V for j=1,2 do note(a) for i=1,3 do a+=V end end end",
        "do local a,n=V,0 ::b:: note(a) for i=1,3 do a-=V end n+=1 if n<2 then goto b end end",
        ("do local a,b=V,V for i=1,S%4 do a+=V note(bnot(a)+flr(a-b)*1000) b-=S end "
         "note(a) note(b) end"),
        "do for i=1,3 do if U C K then goto out end end ::out:: end",
        "note((function() for i=1,3 do if U C K then return i end end end)())",
        "if U C K then B else note(V O K) end",
        "if not(U C U or U C K) then B end",
        "for i=1,3 do if U C K then break end note(F) B end",
        "for i=1,S%3 do note(F) V=S end",
        "row={1,2,3,4} for N in all(row) do note(F+L) B end",
        "row={1,nil,3,nil,5,6,7} for N in all(row) do note(L) B end",
        "do local n=0 while F!=K and n<3 do n+=1 note(F) B end end",
        "for N=S%4,-1,-1.5 do B end",
        "for N=32765,32767,S%2+1 do B end",
        "for N in all{S,S} do B end",
        "for k,N in ipairs{S,K} do B end",
        "foreach({S,K},function(N) B end)",
        "note(F) note(drive(function(N) note(F) wait() B return F end,K)) note(F)",
        "do local n=0 while n<2 do n+=1 B end end",
        "do local n=0 repeat n+=1 local z=n B until z>1 end",
        ("for i=1,3 do local c=S keep[i]=function() c+=1 return c end "
         "if V+0 C K then break end B end note(keep[1]()) note(keep[2]())")};
    if (writer->nesting == MAX_NESTING || below(writer, 4) > 0) {
        expand(writer, writer->locals < MAX_LOCALS ? PICK(writer, simple) : "V=E", 2);
    } else if (below(writer, COUNT(compound)) == 0) {
        const uint32_t label = writer->labels++;
        expand(writer, "do if V+0 C K then ", 2);
        fprintf(writer->out, "goto l%u end ", label);
        expand(writer, "B", 2);
        fprintf(writer->out, " ::l%u:: end", label);
    } else {
        expand(writer, PICK(writer, compound), 2);
    }
    fputs(";\n", writer->out);
}

static void block(struct writer *writer, uint32_t count)
{
    const uint32_t locals = writer->locals;
    writer->nesting++;
    while (count-- > 0)
        statement(writer);
    writer->nesting--;
    writer->locals = locals;
}

static const char preamble[] =
    "pico-8 cartridge\nversion 42\n__lua__\n"
    "sum,g0,g1,g2,o,list,keep=0,1,0.5,-200,{3,x=10,z=1,y=-0.25},{1,2,3},{t,t}\n"
    "local up=7\n"
    "other={4,x=-3,y=2,q=o} o.q=other p,key,at,row=o,'x',1,{}\n"
    "function stir() g1+=3 o.x-=1 up*=-1 return 1 end\n"
    "function turn() p,key=p.q,key=='x' and 'y' or 'x' list[1],list[3]=list[3],list[1] return 2 "
    "end\n"
    "function aim() p=p.q return 1 end\n"
    "function o:shove() self.y+=1 g2-=1 end\n"
    "resume=stir\n"
    "function nothing() end wait,rebind=nothing,nothing\n"
    "keep[2]=function() return 0 end\n"
    // tonum() would finish a number that the compiler had wrongly left unfinished.
    "function note(x) sum=(sum<<>3)^^(x==tonum(x) and x or #tostr(x)) end\n";

// Without WITH_TASK, a program must not name coresume(), which limits what the compiler does.
static const char plain_driver[] = "function drive(f,...) return f(...) end \n";

static const char coroutines[] =
    "task=cocreate(function() while 1 do g0+=1 p[at]+=1 yield() end end)\n"
    "function resume() coresume(task) end\n"
    "wait=yield\n"
    "function drive(f,...)\n"
    " local c,ok,r=cocreate(f)\n"
    " repeat ok,r=coresume(c,...) stir() until costatus(c)=='dead'\n"
    " if (not ok) no_such_function()\n"
    " return r\n"
    "end\n";

static const char overloaded_object[] =
    "m=setmetatable({},{})\n"
    "for i,name in "
    "ipairs(split'add,sub,mul,div,idiv,mod,and,or,xor,shl,shr,lshr,rotl,rotr,unm,len') do\n"
    " getmetatable(m)[bars..name]=function(a,b)\n"
    "  note(a<b) note(a) note(b) g2+=1 return i*1000.5\n"
    " end\n"
    "end\n"
    "getmetatable(m)[bars..'lt']=function(a,b)\n"
    " wait() return a==m and b!=m or type(a)=='number' and a>0\n"
    "end\n";

static const char watchers[] = "other.y,hidden=nil,2\n"
                               "function get() g0+=1 wait() hidden+=1 return hidden end\n"
                               "function set(t,k,v) o.x+=1 hidden=v+0 end\n";

// Each call of rebind() swaps some built-ins for the program's own, or back again.
static void write_rebinding(struct writer *writer)
{
    static const char *const names[] = {"flr", "ceil", "abs", "min", "max", "sgn", "band", "sin"};
    const char *name = PICK(writer, names);
    fprintf(writer->out,
            "local function own(a) g1+=1 return (a or 0)/2 end\n"
            "local function own_all(t) local i=#t+1 return function() i-=1 return t[i] end end\n"
            "function rebind() %s,own=own,%s ",
            name, name);
    if (below(writer, 2) > 0)
        fputs(writer->features & WITH_ENVIRONMENT ? "_ENV['a'..'ll'],own_all=own_all,all "
                                                  : "all,own_all=own_all,all ",
              writer->out);
    fputs("end\n", writer->out);
}

static void write_setup(struct writer *writer)
{
    const uint32_t features = writer->features;
    FILE *out = writer->out;
    fputs(preamble, out);
    fputs(features & WITH_TASK ? coroutines : plain_driver, out);
    if (features & WITH_BUILT_NAMES)
        fputs("bars=chr(95,95) setmetatable({},{__call=nothing})\n", out);
    else if (features & WITH_OVERLOADS)
        fputs("bars='__'\n", out);
    if (features & WITH_OVERLOADS)
        fputs(overloaded_object, out);
    if (features & WITH_WATCHERS) {
        fputs(watchers, out);
        fputs(features & WITH_BUILT_NAMES
                  ? "setmetatable(other,{[bars..'index']=get,[bars..'newindex']=set})\n"
                  : "setmetatable(other,{__index=get,__newindex=set})\n",
              out);
    }
    if (features & WITH_ENVIRONMENT)
        fputs("_ENV.g0=2\n", out);
    if (features & WITH_REBINDING)
        write_rebinding(writer);
}

void random_program_write(uint32_t seed, FILE *out)
{
    struct writer writer = {.out = out, .state = seed};
    // Half of the programs have each feature by a chance of one in two, and the rest one in four.
    writer.features = below(&writer, FEATURE_LIMIT);
    if (seed % 2 == 0)
        writer.features &= below(&writer, FEATURE_LIMIT);
    write_setup(&writer);

    for (; writer.functions < FUNCTIONS; writer.functions++) {
        fprintf(out, "function f%u(v0,v1)\n", writer.functions);
        writer.locals = 2;
        writer.theme = writer.state;
        expand(&writer, "local N=K ", 0);
        for (int i = 0; i < STATEMENTS; i++)
            statement(&writer);
        expand(&writer, "return E end\n", 2);
        for (int i = 0; i < 3; i++) {
            fprintf(out, writer.features & WITH_TASK ? "note(drive(f%u," : "note(f%u(",
                    writer.functions);
            expand(&writer, "K,K))\n", 0);
        }
        fputs("printh(tostr(sum,1))\n", out);
    }
}
