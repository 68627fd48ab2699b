; Tree-sitter queries. Each capture names a Construct, unless it starts with an underscore.

"if" @if
"switch" @switch
(ternary_expression "?" @ternary)
(while_statement "while" @loop)
(do_statement "do" @loop)
(for_statement "for" @counted_for)
"try" @try
["&&" "||"] @short_circuit

(method_invocation
  object: [(identifier) @_type (field_access field: (identifier) @_type)]
  name: (identifier) @index_range
  (#any-of? @_type "IntStream" "LongStream")
  (#any-of? @index_range "range" "rangeClosed"))
(method_reference
  [(identifier) @_type (field_access field: (identifier) @_type)] (identifier) @index_range
  (#any-of? @_type "IntStream" "LongStream")
  (#any-of? @index_range "range" "rangeClosed"))
(program
  (import_declaration "static" (scoped_identifier
    scope: (scoped_identifier name: (identifier) @_type)
    name: (identifier) @index_range))
  (#any-of? @_type "IntStream" "LongStream" "Arrays")
  (#any-of? @index_range "range" "rangeClosed" "iterate" "setAll"))
(method_invocation
  object: [(identifier) @_type (field_access field: (identifier) @_type)]
  name: (identifier) @index_range
  (#eq? @_type "Arrays")
  (#any-of? @index_range "setAll" "parallelSetAll"))
(method_invocation
  name: (identifier) @loop
  arguments: (argument_list . (expression) "," (expression) "," (expression) .)
  (#eq? @loop "iterate"))

; Disguises.

(import_declaration "static" (scoped_identifier name: (identifier) @_type) (asterisk) @counting
  (#any-of? @_type "IntStream" "LongStream"))
(method_invocation
  object: [(identifier) @_type (field_access field: (identifier) @_type)]
  name: (identifier) @counting
  (#any-of? @_type "IntStream" "LongStream" "DoubleStream")
  (#eq? @counting "iterate"))
(method_invocation
  name: (identifier) @counting
  arguments: (argument_list . [(decimal_integer_literal) (unary_expression (decimal_integer_literal))])
  (#eq? @counting "iterate"))
(method_invocation
  object: (method_invocation name: (identifier) @_source)
  name: (identifier) @counting
  (#eq? @_source "iterate")
  (#eq? @counting "limit"))
(method_invocation
  object: (method_invocation name: (identifier) @_source)
  name: (identifier) @stream_loop
  (#any-of? @_source "iterate" "generate")
  (#any-of? @stream_loop "takeWhile" "dropWhile"))

((type_identifier) @boolean_key (#eq? @boolean_key "Boolean"))
(method_invocation object: (identifier) @boolean_key (#eq? @boolean_key "Boolean"))
(field_access object: (identifier) @boolean_key (#eq? @boolean_key "Boolean"))
(method_reference (identifier) @boolean_key (#any-of? @boolean_key "Boolean" "partitioningBy"))
(method_invocation name: (identifier) @boolean_key (#eq? @boolean_key "partitioningBy"))
(method_invocation
  object: (identifier) @_type
  arguments: (argument_list . [(true) (false)] @boolean_key)
  (#eq? @_type "Map"))

(method_invocation
  object: [
    (method_invocation
      object: (identifier) @_type name: (identifier) @_of arguments: (argument_list . (expression) @_only .))
    (method_invocation
      object: (method_invocation
        object: (identifier) @_type name: (identifier) @_of arguments: (argument_list . (expression) @_only .))
      arguments: (argument_list . "(" . ")"))]
  name: (identifier) @filter_of_one
  (#any-of? @_type "Stream" "IntStream" "LongStream" "List" "Set" "Optional")
  (#any-of? @_of "of" "ofNullable")
  (#not-match? @_only "\\.(values\\(\\)|split\\([^()]*\\))$")
  (#any-of? @filter_of_one "filter" "takeWhile" "dropWhile" "anyMatch" "allMatch" "noneMatch"))
(method_invocation
  name: (identifier) @_filter
  arguments: (argument_list (method_reference "::" (identifier) @search_for_known))
  (#eq? @_filter "filter")
  (#eq? @search_for_known "equals"))
(method_invocation
  name: (identifier) @size_test
  arguments: (argument_list (decimal_integer_literal) @_one)
  (#eq? @size_test "limit")
  (#eq? @_one "1"))
(method_invocation
  object: (method_invocation name: (identifier) @_skip)
  name: (identifier) @size_test
  (#eq? @_skip "skip")
  (#eq? @size_test "findAny"))

(method_invocation
  object: (identifier) @table_of_one
  name: (identifier) @_of
  arguments: (argument_list "(" . (expression) . "," . (expression) . ")")
  (#eq? @table_of_one "Map")
  (#eq? @_of "of"))
(method_invocation name: (identifier) @table_of_one (#eq? @table_of_one "singletonMap"))
(generic_type
  (type_identifier) @table_of_code
  (type_arguments (type_identifier) @_key [(type_identifier) @_code (generic_type (type_identifier) @_code)])
  (#eq? @table_of_code "Map")
  (#any-of? @_key "String" "Character" "Integer" "Long")
  (#any-of? @_code "Supplier" "Runnable" "Consumer" "Function" "BiFunction" "UnaryOperator"))
(method_invocation
  name: (identifier) @stream_loop
  arguments: (argument_list (lambda_expression body: (block) @_body))
  (#any-of? @stream_loop "forEach" "forEachOrdered")
  (#match? @_body "^\\{(\\s|//[^\\n]*+|/\\*[^*]*\\*/)*+\\}$"))

(binary_expression operator: ["&" "|" "^"] @bit_logic)
(assignment_expression operator: ["&=" "|=" "^="] @bit_logic)
"instanceof" @type_test
"assert" @assert
