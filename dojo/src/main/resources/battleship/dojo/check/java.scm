; The comment of the package battleship.dojo.check explains the captures.

; Conditionals.

"if" @if
"switch" @switch
(ternary_expression "?" @ternary)
(while_statement "while" @loop)
(do_statement "do" @loop)
(for_statement "for" @counted_for)
(try_statement "try" @try)
(try_with_resources_statement "try" @try [(catch_clause) (finally_clause)])
["&&" "||"] @short_circuit
(method_invocation name: (_) @loop arguments: (argument_list "," ",") (#eq? @loop "iterate"))

; Names and calls.

(identifier) @variable
(method_invocation name: (_) @as @member) @same
(field_access field: (_) @as @member) @same
(parenthesized_expression (_) @as) @same
(cast_expression value: (_) @as) @same
(method_invocation name: (_) @callee arguments: (argument_list (expression) @argument))
[(lambda_expression) (constructor_declaration) (method_declaration)] @function
(method_declaration name: (_) @field) @value
(method_declaration type: (_) @value name: (_) @field)
(return_statement (_) @result)
(formal_parameter type: (_) @value name: (_) @parameter)
(spread_parameter (variable_declarator name: (_) @parameter)) @value @is.array
(variable_declarator name: (_) @name value: (_) @value)
(local_variable_declaration type: (_) @value declarator: (variable_declarator name: (_) @name))
(field_declaration type: (_) @value declarator: (variable_declarator name: (_) @field))
(assignment_expression left: (identifier) @name right: (_) @value)
(enhanced_for_statement type: (_) @value name: (_) @name)
(lambda_expression parameters: [(identifier) @name (inferred_parameters (identifier) @name)])

; True or false as a key.

[(true) (false) (boolean_type) (instanceof_expression)] @is.truth
((type_identifier) @is.truth (#eq? @is.truth "Boolean"))
(field_access object: (identifier) @_type (#eq? @_type "Boolean")) @is.truth
((string_literal) @is.truth (#match? @is.truth "^.(true|false).$"))
(unary_expression operator: "!") @is.truth
(binary_expression operator: ["==" "!=" "<" "<=" ">" ">="]) @is.truth
(binary_expression (expression) @if.truth) @is.truth
(method_invocation name: (_) @is.truth
  (#match? @is.truth "^(contains(All|Key|Value)?|equals(IgnoreCase)?|matches|(starts|ends)With|(any|all|none)Match|disjoint|test|(is|has|can)[A-Z].*)$"))
(method_invocation object: (identifier) @_type arguments: (argument_list (_) @if.truth)
  (#any-of? @_type "Boolean" "String" "Objects" "Math")) @is.truth
(method_invocation name: (_) @_name arguments: (argument_list (_) @if.truth) (#eq? @_name "formatted")) @is.truth
(method_invocation object: (_) @if.truth name: (_) @_name
  (#any-of? @_name "toString" "length" "toUpperCase" "charAt" "compareTo" "hashCode")) @is.truth

(array_access index: (_) @boolean_key @if.truth)
(method_invocation name: (_) @_name arguments: (argument_list . (_) @boolean_key @if.truth)
  (#any-of? @_name "get" "getOrDefault" "put" "putIfAbsent" "computeIfAbsent" "entry" "singletonMap"
    "getMethod" "getDeclaredMethod" "getField" "forName" "repeat" "limit" "skip" "nCopies" "substring"))
(method_invocation object: (identifier) @_type name: (_) @_name arguments: (argument_list . (_) @boolean_key @if.truth)
  (#eq? @_name "valueOf") (#not-any-of? @_type "String" "Boolean"))
(method_invocation name: (_) @_name arguments: (argument_list . (_) @boolean_key @if.truth .)
  (#eq? @_name "indexOf") (#not-any-of? @boolean_key "true" "false"))
(method_invocation object: (_) @_type arguments: (argument_list . (_) @boolean_key @if.truth) (#match? @_type "\\bMap$"))
(generic_type (type_identifier) @_type (type_arguments . (_) @boolean_key @if.truth) (#match? @_type "Map$"))
((identifier) @boolean_key (#eq? @boolean_key "partitioningBy"))

; A filter of one value. Stream.of spreads an array, and a plural may well name one.

[(array_type) (array_creation_expression)] @is.array
((identifier) @is.array (#match? @is.array "[^su]s$|^(split|toArray|list|copyOf.*)$"))
(method_invocation object: (_) @_type name: (_) @_of arguments: (argument_list . (_) @unless.array .)
  (#any-of? @_of "of" "asList") (#match? @_type "\\b(\\w*Stream|List|\\w*Set|Arrays)$")) @is.one
(method_invocation object: (_) @_type name: (_) @_of
  (#any-of? @_of "of" "ofNullable") (#match? @_type "\\bOptional\\w*$")) @is.one
(method_invocation name: (_) @_of (#any-of? @_of "singleton" "singletonList" "singletonMap" "ofNullable")) @is.one
(method_invocation name: (_) @_of arguments: (argument_list . (_) @_count) (#eq? @_of "nCopies") (#eq? @_count "1")) @is.one
(method_invocation object: (identifier) @_type arguments: (argument_list . (_) . (_) .) (#eq? @_type "Map")) @is.one
(object_creation_expression type: (_) @_type arguments: (argument_list . (_) @if.one .)
  (#match? @_type "^(ArrayList|LinkedList|\\w*HashSet|TreeSet)<")) @is.one
(array_creation_expression value: (array_initializer . (_) .)) @is.one
(method_invocation object: (_) @if.one name: (_) @_name
  (#match? @_name "^(stream|parallelStream|boxed|map|mapTo.*|peek|toList|keySet|values|entrySet)$")) @is.one
(method_invocation name: (_) @_name arguments: (argument_list . (_) @if.one .) (#any-of? @_name "stream" "copyOf")) @is.one

(method_invocation object: (_) @if.one name: (_) @filter_of_one
  (#any-of? @filter_of_one "filter" "takeWhile" "dropWhile" "anyMatch" "allMatch" "noneMatch" "removeIf"))

; A loop that counts. A stream is a loop, wherever it goes.

(method_invocation object: (_) @_type name: (_) @index_range
  (#any-of? @index_range "range" "rangeClosed" "iterate" "setAll" "parallelSetAll")
  (#match? @_type "\\b(IntStream|LongStream|DoubleStream|Arrays)$"))
(method_reference . (_) @_type (identifier) @index_range
  (#any-of? @index_range "range" "rangeClosed") (#match? @_type "\\b(Int|Long)Stream$"))
(import_declaration "static" (scoped_identifier scope: (_) @_type name: (_) @index_range)
  (#any-of? @index_range "range" "rangeClosed" "iterate" "setAll") (#match? @_type "\\b(IntStream|LongStream|Arrays)$"))
(method_invocation
  name: (_) @index_range
  arguments: (argument_list . [(decimal_integer_literal) (unary_expression (decimal_integer_literal))])
  (#eq? @index_range "iterate"))

(method_invocation
  object: (method_invocation name: (_) @_source arguments: (argument_list (lambda_expression body: (_literal))))
  name: (_) @index_range
  (#eq? @_source "generate") (#eq? @index_range "limit"))

(array_creation_expression (dimensions_expr)) @is.range @is.fillable
(method_invocation name: (_) @_name (#any-of? @_name "nCopies" "repeat")) @is.range @is.fillable
(method_invocation object: (_) @if.range name: (_) @_name
  (#any-of? @_name "stream" "chars" "codePoints" "toCharArray" "getBytes" "split" "boxed")) @is.range
(method_invocation name: (_) @_name arguments: (argument_list . (_) @if.range .)
  (#any-of? @_name "stream" "of" "asList")) @is.range

(enhanced_for_statement value: (_) @index_range @if.range)
(method_invocation object: (_) @index_range @if.range name: (_) @_name
  (#match? @_name "^(forEach.*|map.*|flatMap.*|reduce|filter)$"))

; A catch.

(method_invocation name: (_) @hidden_try
  (#match? @hidden_try "^(exceptionally.*|onError[A-Z].*|set(Default)?UncaughtExceptionHandler)$"))
(method_invocation
  object: (method_invocation name: (_) @_source) name: (_) @hidden_try
  (#any-of? @hidden_try "handle" "handleAsync") (#match? @_source "Async$|^then[A-Z]|Future$"))
(method_invocation
  name: (_) @hidden_try arguments: (argument_list . (lambda_expression parameters: (_ (_) . (_))) .)
  (#any-of? @hidden_try "handle" "handleAsync"))
(method_invocation object: (identifier) @hidden_try (#eq? @hidden_try "Try"))

; Warnings.

(import_declaration "static" (scoped_identifier name: (_) @_type) (asterisk) @counting
  (#any-of? @_type "IntStream" "LongStream"))
(method_invocation object: (method_invocation name: (_) @_source) name: (_) @counting
  (#eq? @_source "iterate") (#eq? @counting "limit"))
(method_invocation object: (method_invocation name: (_) @_source) name: (_) @stream_loop
  (#any-of? @_source "iterate" "generate") (#any-of? @stream_loop "takeWhile" "dropWhile"))
(method_invocation name: (_) @stream_loop arguments: (argument_list (lambda_expression body: (block) @_body))
  (#any-of? @stream_loop "forEach" "forEachOrdered") (#match? @_body "^\\{(\\s|//[^\\n]*+|/\\*[^*]*\\*/)*+\\}$"))
(method_invocation object: (identifier) @_type name: (_) @boolean_number
  (#eq? @_type "Boolean") (#any-of? @boolean_number "compare" "hashCode"))
(method_invocation name: (_) @_filter arguments: (argument_list (method_reference "::" (identifier) @search_for_known))
  (#eq? @_filter "filter") (#eq? @search_for_known "equals"))
(method_invocation object: (_) @if.one name: (_) @table_of_one (#any-of? @table_of_one "getOrDefault"))
(method_invocation name: (_) @size_test arguments: (argument_list (decimal_integer_literal) @_one)
  (#eq? @size_test "limit") (#eq? @_one "1"))
(method_invocation object: (method_invocation name: (_) @_skip) name: (_) @size_test
  (#eq? @_skip "skip") (#eq? @size_test "findAny"))
(binary_expression operator: ["&" "|" "^"] @bit_logic)
(binary_expression operator: ["&" "|" "^"] @allowed right: [(decimal_integer_literal) (hex_integer_literal)])
(assignment_expression operator: ["&=" "|=" "^="] @bit_logic)
((identifier) @bit_logic (#any-of? @bit_logic "logicalAnd" "logicalOr" "logicalXor"))
"instanceof" @type_test
"assert" @assert
