; The comment of the package battleship.dojo.check explains the captures.

; Conditionals.

(if_expression "if" @if)
(when_expression "when" @switch)
(while_statement "while" @loop)
(do_while_statement "do" @loop)
(try_expression "try" @try)
["&&" "||" "?:" "?."] @short_circuit

; Names and calls. A member's name starts a navigation_suffix, and a call stands for its callee.

[(simple_identifier) (interpolated_identifier)] @variable
(navigation_expression (navigation_suffix (simple_identifier) @as @member)) @same
[(call_expression . (_) @as) (parenthesized_expression (_) @as) (postfix_expression . (_) @as)] @same
(call_expression
  . [(simple_identifier) @callee (navigation_expression (navigation_suffix (simple_identifier) @callee))]
  (call_suffix (value_arguments (value_argument) @argument)))
(function_declaration (simple_identifier) @field) @function @value
(function_declaration (simple_identifier) @field (function_value_parameters) . (user_type) @value)
[(lambda_literal) (anonymous_function)] @function
(lambda_literal (statements (_) @result .))
[(function_declaration (function_body "=" (_) @result)) (jump_expression "return" (_) @result)]
(parameter (simple_identifier) @parameter (_) @value)
(class_parameter (simple_identifier) @field . (_) @value)
(variable_declaration (simple_identifier) @name)
(variable_declaration (simple_identifier) @name (user_type) @value)
(property_declaration (variable_declaration (simple_identifier) @name) "=" (_) @value)
(property_declaration (variable_declaration (simple_identifier) @name) (getter (function_body "=" (_) @value)))
(assignment (directly_assignable_expression . (simple_identifier) @name .) (_) @value)

; True or false as a key.

[(boolean_literal) (comparison_expression) (equality_expression) (check_expression) (prefix_expression "!")] @is.truth
((type_identifier) @is.truth (#eq? @is.truth "Boolean"))
((simple_identifier) @is.truth
  (#match? @is.truth "^(contains(All|Key|Value)?|equals|matches|(starts|ends)With|any|all|none|(is|has|can)[A-Z].*)$"))
[(additive_expression (_) @if.truth) (string_literal (_) @if.truth)] @is.truth
(navigation_expression . (_) @if.truth (navigation_suffix (simple_identifier) @is.truth)
  (#any-of? @is.truth "toString" "length" "uppercase" "compareTo" "hashCode" "not"))

(indexing_suffix (_) @boolean_key @if.truth)
(infix_expression . (_) @boolean_key @if.truth . (simple_identifier) @_to (#eq? @_to "to") (#any-of? @boolean_key "true" "false"))
(call_expression
  (navigation_expression (navigation_suffix (simple_identifier) @_name))
  (call_suffix (value_arguments . (_) @boolean_key @if.truth))
  (#any-of? @_name "get" "getValue" "getOrDefault" "getOrElse" "getOrPut" "put" "elementAt" "valueOf" "repeat" "take" "drop"))
(user_type (type_identifier) @_type (type_arguments . (_) @boolean_key @if.truth) (#match? @_type "Map$"))

; A filter of one value.

(call_expression . (_) @_of (call_suffix (value_arguments . (_) @_only .))
  (#match? @_of "^((mutableList|list|mutableSet|set|sequence|array|intArray|map)Of(NotNull)?|Optional\\.of\\w*)$")
  (#not-match? @_only "^\\*")) @is.one
(navigation_expression . (_) @if.one (navigation_suffix (simple_identifier) @is.one)
  (#any-of? @is.one "map" "asSequence" "toList" "toSet" "stream"))

(navigation_expression . (_) @if.one (navigation_suffix (simple_identifier) @filter_of_one)
  (#match? @filter_of_one "^(filter.*|find.*|(first|last|single)OrNull|(take|drop)While|any|all|none|count|partition)$"))
((simple_identifier) @filter_of_one (#any-of? @filter_of_one "takeIf" "takeUnless"))

; A loop that counts.

(range_expression) @is.range
(infix_expression . (_) . (simple_identifier) @_name (#any-of? @_name "until" "downTo" "step")) @is.range
(navigation_suffix (simple_identifier) @is.range (#any-of? @is.range "indices" "rangeTo" "rangeUntil" "until" "downTo"))
(navigation_suffix (simple_identifier) @is.range @is.fillable (#eq? @is.range "repeat"))
(call_expression . (simple_identifier) @is.range @is.fillable
  (#match? @is.range "^((Int|Long|Byte|Char|Boolean|Double)Array|arrayOfNulls|IntRange|CharRange)$"))
(navigation_expression . (_) @if.range (navigation_suffix (simple_identifier) @is.range)
  (#any-of? @is.range "toList" "toSet" "reversed" "asSequence" "withIndex" "shuffled" "drop" "take"))

(for_statement "in" . (_) @index_range @if.range)
(navigation_expression . (_) @index_range @if.range (navigation_suffix (simple_identifier) @_name)
  (#match? @_name "^((forEach|onEach|map|flatMap|filter|fold|reduce|associate|find|group).*|any|all|none|sumOf|joinToString)$"))
(call_expression . (simple_identifier) @index_range (#any-of? @index_range "repeat" "List" "MutableList" "Array"))
(call_expression . (call_expression . (simple_identifier) @index_range) (call_suffix (annotated_lambda))
  (#match? @index_range "^(Int|Long|Byte|Char|Boolean|Double)Array$"))
(call_expression . (simple_identifier) @index_range (call_suffix (value_arguments . (value_argument (integer_literal))))
  (#eq? @index_range "generateSequence"))
(navigation_expression . (simple_identifier) @index_range (#any-of? @index_range "IntStream" "LongStream"))

; A catch.

((simple_identifier) @hidden_try
  (#match? @hidden_try "^((run|map|recover)Catching|catch|exceptionally|CoroutineExceptionHandler)$"))

; Warnings.

(navigation_expression . (_) @_source (navigation_suffix (simple_identifier) @stream_loop)
  (#any-of? @stream_loop "takeWhile" "dropWhile") (#match? @_source "^generateSequence"))
(navigation_expression . (_) @_source (navigation_suffix (simple_identifier) @counting)
  (#eq? @counting "take") (#match? @_source "^generateSequence"))
(navigation_expression . (_) @if.truth (navigation_suffix (simple_identifier) @boolean_number) (#eq? @boolean_number "compareTo"))
(navigation_expression . (_) @if.one (navigation_suffix (simple_identifier) @table_of_one) (#eq? @table_of_one "getOrDefault"))
(infix_expression . (_) @if.truth . (simple_identifier) @bit_logic (#any-of? @bit_logic "and" "or" "xor"))
[(check_expression ["is" "!is"] @type_test) (as_expression "as?" @type_test)]
(call_expression . (simple_identifier) @assert (call_suffix (value_arguments . (_) @if.truth))
  (#any-of? @assert "require" "check" "assert"))
