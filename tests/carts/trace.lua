-- For carts that make thousands of calls. Each call is printed as code, with its results, and
-- run-cart holds the lines to a checksum and names the first that differs. It does so best if the
-- kinds of call take turns.

local function quoted(text)
 local code='"'
 for i=1,#text do
  local byte=ord(text,i)
  local is_plain=byte>=32 and byte<127 and byte!=34 and byte!=92
  code..=is_plain and text[i] or "\\"..sub("00"..byte,-3)
 end
 return code..'"'
end

-- The values as code that gives exactly them. Of a table, only the keys 1 to 32 are shown.
function as_code(...)
 local values,code=pack(...),""
 for i=1,values.n do
  local value=values[i]
  if (i>1) code..=","
  if type(value)=="number" then
   code..=tostr(value,value&0x0.ffff!=0)
  elseif type(value)=="string" then
   code..=quoted(value)
  elseif type(value)=="table" then
   code..="{"
   for key=1,32 do
    if (value[key]!=nil) code..="["..key.."]="..as_code(value[key])..","
   end
   code..="}"
  else
   code..=value==nil and "nil" or tostr(value)
  end
 end
 return code
end

-- Adds a line to the transcript: some code, and the values that it gave.
function trace(code,...)
 printh("trace: "..code..(select("#",...)>0 and " -> "..as_code(...) or ""))
 return ...
end

-- Calls the built-in `name`, and traces the call.
function call(name,...)
 return trace(name.."("..as_code(...)..")",_ENV[name](...))
end

-- Of the memory from `first` to the byte before `limit`.
function checksum(first,limit)
 local sum=0
 for address=first,limit-4,4 do sum=(sum<<>5)+$address+0x0.9e37 end
 return sum
end

-- As call(), and the results end with a checksum of the draw state and the screen.
function draw(name,...)
 local results=pack(_ENV[name](...))
 results[results.n+1]="screen "..tostr(checksum(0x5f00,0x5f40)+checksum(0x6000,0x8000),true)
 trace(name.."("..as_code(...)..")",unpack(results,1,results.n+1))
end

-- A whole number from 0 to n-1.
function below(n)
 return flr(rnd(n))
end

-- A number of any size and either sign.
function any_number()
 if (below(8)==0) return rnd{0,1,-1,0x0.0001,-0x0.0001,0x7fff.ffff,0x8000,0x8000.0001}
 return rnd(-1)>>below(31)
end

-- Up to `most` arguments, each from `make` or of a wrong type.
function any_arguments(most,make)
 local arguments,count={},below(most+1)
 local odd={true,false,"","x","2"," -1.5","0x3",{}}
 for i=1,count do
  if (below(8)>0) arguments[i]=below(4)==0 and rnd(odd) or make(i)
 end
 return unpack(arguments,1,count)
end
