; The comment of the package battleship.dojo.check explains the captures.

; Conditionals.

(if_statement "if" @if)
[(expression_switch_statement "switch" @switch) (type_switch_statement "switch" @switch) (select_statement "select" @switch)]
(for_statement "for" @counted_for)
(for_statement "for" @allowed (range_clause))
(goto_statement "goto" @loop)
["&&" "||"] @short_circuit

; Names and calls.

(identifier) @variable
(selector_expression field: (_) @as @member) @same
[(call_expression function: (_) @as) (parenthesized_expression (_) @as)] @same
(call_expression
  function: [(identifier) @callee (selector_expression field: (_) @callee)] arguments: (argument_list (_) @argument))
(func_literal) @function
[(function_declaration name: (_) @field) (method_declaration name: (_) @field)] @function @value
[(function_declaration name: (_) @field result: (_) @value) (method_declaration name: (_) @field result: (_) @value)]
(return_statement (_) @result)
(_ parameters: (parameter_list (parameter_declaration name: (_) @parameter type: (_) @value)))
(field_declaration name: (_) @field type: (_) @value)
[(var_spec name: (_) @name type: (_) @value) (var_spec name: (_) @name value: (_) @value) (const_spec name: (_) @name value: (_) @value)]
(_ left: (expression_list (identifier) @name))
[(short_var_declaration left: (expression_list . (_) @name) right: (expression_list . (_) @value))
 (assignment_statement left: (expression_list . (identifier) @name) right: (expression_list . (_) @value))]
; As in `_, ok := ships[cell]`.
(_ left: (expression_list (_) . (identifier) @name @value @is.truth .) right: (expression_list . [(index_expression) (type_assertion_expression)] .))

; True or false as a key.

[(true) (false) (unary_expression operator: "!")] @is.truth
((type_identifier) @is.truth (#eq? @is.truth "bool"))
(binary_expression operator: ["==" "!=" "<" "<=" ">" ">="]) @is.truth
(call_expression function: [(identifier) @is.truth (selector_expression field: (_) @is.truth)]
  (#match? @is.truth "^(Contains.*|Equal.*|Match.*|([Ii]s|[Hh]as|[Cc]an)[A-Z].*)$"))
(binary_expression (_) @if.truth) @is.truth
(call_expression function: (_) @_name arguments: (argument_list (_) @if.truth)
  (#match? @_name "^(len|strconv\\.FormatBool|fmt\\.Sprint.*)$")) @is.truth

(index_expression index: (_) @boolean_key @if.truth)
(map_type key: (_) @boolean_key @if.truth)
(keyed_element key: (literal_element [(true) (false)] @boolean_key))
(call_expression function: (selector_expression field: (_) @_name) arguments: (argument_list . (_) @boolean_key @if.truth)
  (#eq? @_name "MethodByName"))

; A filter of one value.

(composite_literal type: [(slice_type) (array_type) (implicit_length_array_type)] body: (literal_value . (_) .)) @is.one
(call_expression function: [(identifier) @filter_of_one (selector_expression field: (_) @filter_of_one)] arguments: (argument_list (_) @if.one)
  (#match? @filter_of_one "^([Ff]ilter|[Ff]ind|(Index|Contains|Delete)Func)$"))

; A loop that counts. Go ranges over a whole number, so each is a range here.

(int_literal) @is.range
((type_identifier) @is.range (#match? @is.range "^u?int\\d*$"))
(call_expression function: (_) @_name (#match? @_name "^(len|cap|min|max|u?int\\d*|strings\\.Repeat)$")) @is.range
(binary_expression left: (_) @if.range operator: ["+" "-" "*" "/" "%"]) @is.range
(call_expression function: (identifier) @_name arguments: (argument_list . (slice_type) . (_) @_length)
  (#eq? @_name "make") (#not-eq? @_length "0")) @is.range @is.fillable
(composite_literal type: (array_type) body: (literal_value "{" . "}") @_body (#match? @_body "^\\{\\s*}$")) @is.range @is.fillable

(range_clause right: (_) @index_range @if.range)

; A catch.

(call_expression function: (identifier) @hidden_try (#eq? @hidden_try "recover"))

; Warnings.

(type_assertion_expression type: (_) @type_test)
