; Tree-sitter queries. Each capture names a Construct, unless it starts with an underscore.

(if_statement "if" @if)
(elif_clause "elif" @if)
(if_clause "if" @if_clause)
(conditional_expression "if" @ternary)
(match_statement "match" @switch)
(while_statement "while" @loop)
(for_statement (else_clause "else" @for_else))
(try_statement "try" @try)
(boolean_operator operator: _ @short_circuit)

(call function: (identifier) @index_range (#eq? @index_range "range"))
; As in `row in range(1, 11)`, where nothing loops.
(comparison_operator ["in" "not in"] . (call function: (identifier) @allowed) (#eq? @allowed "range"))

; Disguises.

(call
  function: (attribute object: (identifier) @_module attribute: (identifier) @counting)
  (#any-of? @_module "itertools" "np" "numpy")
  (#any-of? @counting "count" "arange"))
(call function: [(identifier) @stream_loop (attribute attribute: (identifier) @stream_loop)]
  (#any-of? @stream_loop "takewhile" "dropwhile"))

(dictionary . (pair key: [(true) (false)] @boolean_key))
(subscript subscript: [(comparison_operator) (not_operator)] @boolean_number)
(subscript subscript: (call function: (identifier) @boolean_number) (#eq? @boolean_number "bool"))
(call
  function: (identifier) @_int
  arguments: (argument_list . [(comparison_operator) (not_operator)] @boolean_number .)
  (#eq? @_int "int"))
(binary_operator
  (parenthesized_expression [(comparison_operator) (not_operator)]) operator: ["*" "+" "-"] @boolean_number)
(binary_operator
  operator: ["*" "+" "-"] @boolean_number (parenthesized_expression [(comparison_operator) (not_operator)]))
(binary_operator left: (parenthesized_expression (comparison_operator)) operator: ["&" "|" "^"] @bit_logic)

(call
  function: (identifier) @filter_of_one
  arguments: (argument_list [(list . (expression) @_only .) (tuple . (expression) @_only .)] .)
  (#eq? @filter_of_one "filter"))

(call function: (identifier) @type_test (#eq? @type_test "isinstance"))
(call function: [(identifier) @hidden_try (attribute attribute: (identifier) @hidden_try)]
  (#eq? @hidden_try "suppress"))
(call function: (identifier) @eval (#any-of? @eval "eval" "exec"))

(assert_statement "assert" @assert)
; This is how pytest's tests are written.
(function_definition
  name: (identifier) @_test
  body: (block [
    (assert_statement "assert" @allowed)
    (_ body: (block (assert_statement "assert" @allowed)))])
  (#match? @_test "^test"))
