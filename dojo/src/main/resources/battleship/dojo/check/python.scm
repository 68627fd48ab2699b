; The comment of the package battleship.dojo.check explains the captures.

; Conditionals.

(if_statement "if" @if)
(elif_clause "elif" @if)
(if_clause "if" @if_clause)
(conditional_expression "if" @ternary)
(match_statement "match" @switch)
(while_statement "while" @loop)
(for_statement (else_clause "else" @for_else))
(try_statement "try" @try)
(boolean_operator operator: _ @short_circuit)
; These say how the file is being used, and decide nothing in the game.
(module (if_statement "if" @allowed condition: (_) @_guard !alternative)
  (#match? @_guard "^\\(?(__name__ *== *.__main__.|.__main__. *== *__name__|(typing\\.)?TYPE_CHECKING)\\)?$"))

; Names and calls.

(identifier) @variable
(attribute attribute: (_) @as @member) @same
(call function: (_) @as) @same
[(parenthesized_expression (_) @as) (list_splat (_) @as) (named_expression value: (_) @as)] @same
(call
  function: [(identifier) @callee (attribute attribute: (_) @callee)]
  arguments: (argument_list [(expression) (keyword_argument)] @argument))
(keyword_argument value: (_) @as) @same
(function_definition name: (_) @field) @function @value
(function_definition name: (_) @field return_type: (_) @value)
(lambda body: (_) @result) @function
(return_statement (_) @result)
(yield "from" (_) @result)
([(parameters (identifier) @parameter) (lambda_parameters (identifier) @parameter)] (#not-any-of? @parameter "self" "cls"))
(default_parameter name: (_) @parameter)
(typed_parameter (identifier) @parameter type: (_) @value)
(typed_default_parameter name: (_) @parameter type: (_) @value)
(assignment left: [(identifier) @name (attribute attribute: (_) @field)] right: (_) @value)
(assignment left: [(identifier) @name (attribute attribute: (_) @field)] type: (_) @value)
(augmented_assignment left: [(identifier) @name (attribute attribute: (_) @field)])
(named_expression name: (_) @name value: (_) @value)
(assignment left: (pattern_list . (_) @name) right: (expression_list . (_) @value))
(assignment left: (pattern_list (_) @name .) right: (expression_list (_) @value .))
[(pattern_list (identifier) @name) (tuple_pattern (identifier) @name) (list_splat_pattern (identifier) @name)]
[(for_statement left: (identifier) @name) (for_in_clause left: (identifier) @name)]

; True or false as a key.

[(true) (false) (comparison_operator) (not_operator)] @is.truth
(call function: [(identifier) @is.truth (attribute attribute: (_) @is.truth)]
  (#match? @is.truth "^(bool|any|all|truth|(__)?(contains|eq|ne|lt|le|gt|ge)(__)?|(starts|ends)with|is(instance|subset|superset|disjoint|digit|alpha|upper|lower)|(is|has|can)_.*|hasattr)$"))
((string) @is.truth (#match? @is.truth "^.(True|False).$"))
(type (identifier) @is.truth (#eq? @is.truth "bool"))
[(binary_operator (_) @if.truth) (unary_operator (_) @if.truth) (string (interpolation expression: (_) @if.truth))] @is.truth
(call function: [(identifier) @_name (attribute attribute: (_) @_name)] arguments: (argument_list (_) @if.truth)
  (#any-of? @_name "int" "float" "str" "repr" "len" "abs" "round" "format")) @is.truth
(call function: (identifier) @_name arguments: (argument_list . (_ . (_) @if.truth .) @if.one .) (#eq? @_name "sum")) @is.truth
(call function: (attribute object: (_) @if.truth attribute: (_) @_name) (#any-of? @_name "lower" "upper")) @is.truth

(subscript subscript: [(expression) @boolean_key @if.truth (slice (_) @boolean_key @if.truth) (tuple (_) @boolean_key @if.truth)])
; A parameter's value may never be seen, but one of these names is a truth where it picks one of two, or a method.
(subscript value: [(list . (_) . (_) .) (tuple . (_) . (_) .)] subscript: (_) @boolean_key
  (#match? @boolean_key "^(int\\()?(hit|miss|sunk|found|afloat|(is|has)_\\w+)\\)?$"))
(call function: (identifier) @_name arguments: (argument_list . (_) . (_) @boolean_key)
  (#eq? @_name "getattr") (#match? @boolean_key "str\\((hit|miss|sunk|found|afloat|(is|has)_\\w+)\\)"))
; NumPy's way to filter.
(subscript value: (_) @_array subscript: (comparison_operator . (_) @_same) @allowed (#eq? @_array @_same))
(pair key: [(expression) @boolean_key @if.truth (tuple (_) @boolean_key @if.truth)])
(binary_operator left: (_) @boolean_key @if.truth operator: "*")
(binary_operator operator: "*" right: (_) @boolean_key @if.truth)
(call function: (attribute attribute: (_) @_name) arguments: (argument_list . (_) @boolean_key @if.truth)
  (#any-of? @_name "get" "pop" "setdefault" "__getitem__" "where"))
(call function: [(identifier) @_name (attribute attribute: (_) @_name)] arguments: (argument_list . (_) . (_) @boolean_key @if.truth)
  (#any-of? @_name "getattr" "getitem" "islice" "repeat"))
(call function: (identifier) @_name arguments: (argument_list . (_ . (tuple . [(true) (false)] @boolean_key)))
  (#eq? @_name "dict"))
(call function: (identifier) @_name arguments: (argument_list . (_ . [(true) (false)] @boolean_key . [(true) (false)] .))
  (#eq? @_name "zip"))

; A filter of one value.

([(list . (_) @_only .) (tuple . (_) @_only .) (set . (_) @_only .) (dictionary . (_) @_only .)] @is.one
  (#not-match? @_only "^\\*"))
(call function: (identifier) @_name arguments: (argument_list (_) @if.one .)
  (#any-of? @_name "list" "tuple" "set" "frozenset" "iter" "sorted" "reversed" "map")) @is.one

; The grammar may take the star of [*filter(…)] for part of the function's name.
(call function: [(identifier) @filter_of_one (_ (identifier) @filter_of_one .)]
  arguments: (argument_list (_) @if.one .)
  (#any-of? @filter_of_one "filter" "filterfalse" "takewhile" "dropwhile" "compress"))

; A loop that counts. Zipped with a collection, a range only numbers it, as enumerate does.

(call function: [(identifier) @_name (_ (identifier) @_name .)] (#any-of? @_name "range" "arange" "ndindex")) @is.range
(call function: (_) @_name (#match? @_name "^(itertools\\.)?(count|repeat)$")) @is.range
(call function: (_) @_name arguments: (argument_list . (_) @if.one .) (#match? @_name "^(itertools\\.)?cycle$")) @is.range
(binary_operator left: [(list . (_) .) (tuple . (_) .) (string)] operator: "*") @is.range @is.fillable
(binary_operator operator: "*" right: [(list . (_) .) (tuple . (_) .) (string)]) @is.range @is.fillable
(call function: [(identifier) @_name (attribute attribute: (_) @_name)] arguments: (argument_list (_) @if.range)
  (#any-of? @_name "list" "tuple" "set" "frozenset" "iter" "sorted" "reversed" "enumerate" "product" "islice" "chain")) @is.range
(call function: (identifier) @_name arguments: (argument_list . (_) @if.range . (_) @if.range .) (#eq? @_name "zip")) @is.range
([(list . (_) @if.range @_only .) (tuple . (_) @if.range @_only .)] @is.range (#match? @_only "^\\*"))
(subscript value: (_) @if.range subscript: (slice)) @is.range

[(for_statement right: (_) @index_range @if.range) (for_in_clause right: (_) @index_range @if.range)]
(call function: (identifier) @_name arguments: (argument_list . (_) @index_range @if.range . (keyword_argument))
  (#any-of? @_name "min" "max" "sorted"))
(call function: [(identifier) @_name (_ (identifier) @_name .)] arguments: (argument_list . (_) . (_) @index_range @if.range)
  (#any-of? @_name "map" "filter" "reduce" "starmap" "filterfalse" "takewhile" "dropwhile"))

; A catch.

(call function: [(identifier) @hidden_try (attribute attribute: (_) @hidden_try)] (#eq? @hidden_try "suppress"))
(attribute attribute: (_) @hidden_try (#eq? @hidden_try "excepthook"))
(keyword_argument name: (_) @hidden_try (#eq? @hidden_try "return_exceptions"))
(function_definition name: (_) @hidden_try body: (block (return_statement (_) @if.truth @_result))
  (#eq? @hidden_try "__exit__") (#not-eq? @_result "False"))

; Warnings.

(call function: [(identifier) @stream_loop (attribute attribute: (_) @stream_loop)]
  (#any-of? @stream_loop "takewhile" "dropwhile"))
(call function: (identifier) @stream_loop arguments: (argument_list . (_) . (_) .) (#eq? @stream_loop "iter"))
(call function: (identifier) @_int arguments: (argument_list . (_) @if.truth .) (#eq? @_int "int")) @boolean_number
(binary_operator left: (parenthesized_expression (comparison_operator)) @boolean_number operator: ["+" "-"])
(binary_operator operator: ["+" "-"] right: (parenthesized_expression (comparison_operator)) @boolean_number)
(call function: (attribute object: (_) @if.one attribute: (_) @table_of_one) (#eq? @table_of_one "get"))
(subscript value: [(list . (_) . (_) .) (tuple . (_) . (_) .)] subscript: (_) @size_test (#match? @size_test "\\b(len|count)\\("))
(binary_operator left: (_) @if.truth operator: ["&" "|" "^"] @bit_logic)
(call function: (identifier) @type_test (#eq? @type_test "isinstance"))
(call function: (identifier) @eval (#any-of? @eval "eval" "exec"))
(assert_statement "assert" @assert)
; This is how pytest's tests are written.
(function_definition
  name: (identifier) @_test
  body: (block [
    (assert_statement "assert" @allowed)
    (_ body: (block (assert_statement "assert" @allowed)))])
  (#match? @_test "^test"))
