libtp8_a_SOURCES += \
	src/compiler/ast.h \
	src/compiler/builtin_results.c \
	src/compiler/builtins.c src/compiler/builtins.h \
	src/compiler/code.c src/compiler/code.h \
	src/compiler/compiler.c src/compiler/compiler.h \
	src/compiler/cost.c src/compiler/cost.h \
	src/compiler/dump.c src/compiler/dump.h \
	src/compiler/effects.c src/compiler/effects.h \
	src/compiler/fact.c src/compiler/fact.h \
	src/compiler/features.c src/compiler/features.h \
	src/compiler/finish.c src/compiler/finish.h \
	src/compiler/generate.h \
	src/compiler/generate_arithmetic.c \
	src/compiler/generate_call.c \
	src/compiler/generate_charge.c \
	src/compiler/generate_expression.c \
	src/compiler/generate_loop.c \
	src/compiler/generate_statement.c \
	src/compiler/generate_variable.c \
	src/compiler/guard.c src/compiler/guard.h \
	src/compiler/infer.c src/compiler/infer.h \
	src/compiler/knowledge.c src/compiler/knowledge.h \
	src/compiler/lexer.c src/compiler/lexer.h \
	src/compiler/operators.c src/compiler/operators.h \
	src/compiler/outcome.c src/compiler/outcome.h \
	src/compiler/parse_expression.c \
	src/compiler/parse_statement.c \
	src/compiler/parser.c src/compiler/parser.h \
	src/compiler/plan.c src/compiler/plan.h \
	src/compiler/promote.c src/compiler/promote.h \
	src/compiler/refine.h \
	src/compiler/refine_condition.c \
	src/compiler/refine_expression.c \
	src/compiler/refine_place.c \
	src/compiler/refine_statement.c \
	src/compiler/refine_value.c \
	src/compiler/scope.c \
	src/compiler/sum.c src/compiler/sum.h \
	src/compiler/token_count.c src/compiler/token_count.h \
	src/compiler/unit.c src/compiler/unit.h
