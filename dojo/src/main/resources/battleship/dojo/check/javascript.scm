; Tree-sitter queries, for TypeScript too. Each capture names a Construct, unless it starts with an underscore.

(if_statement "if" @if)
(switch_statement "switch" @switch)
(ternary_expression "?" @ternary)
(while_statement "while" @loop)
(do_statement "do" @loop)
(for_statement "for" @counted_for)
(try_statement "try" @try)
["&&" "||" "??" "&&=" "||=" "??="] @short_circuit
; The grammars differ in how they hold `?.`, and none gives it a field of its own everywhere.
([(member_expression _ @short_circuit) (subscript_expression _ @short_circuit) (call_expression _ @short_circuit)]
  (#eq? @short_circuit "?."))

(call_expression
  function: (member_expression object: (identifier) @_array property: (property_identifier) @_from) @index_range
  arguments: (arguments . (object [(pair key: (property_identifier) @_length) (shorthand_property_identifier) @_length]))
  (#eq? @_array "Array")
  (#eq? @_from "from")
  (#eq? @_length "length"))
(call_expression
  function: (member_expression
    object: [(call_expression function: (identifier) @_array) (new_expression constructor: (identifier) @_array)]
    property: (property_identifier) @index_range)
  (#eq? @_array "Array")
  (#eq? @index_range "keys"))
(spread_element
  [(call_expression function: (identifier) @index_range) (new_expression constructor: (identifier) @index_range)]
  (#eq? @index_range "Array"))
(call_expression
  function: (member_expression object: (identifier) @_lodash property: (property_identifier) @index_range)
  (#any-of? @_lodash "_" "R")
  (#any-of? @index_range "range" "times"))

; Disguises.

(call_expression
  function: (member_expression
    object: (call_expression function: (member_expression property: (property_identifier) @_fill))
    property: (property_identifier) @_each)
  arguments: (arguments . (arrow_function parameters: (formal_parameters . (_) . (_) @counting)))
  (#eq? @_fill "fill")
  (#any-of? @_each "map" "forEach" "flatMap"))

(object . (pair key: [(property_identifier) (string) (computed_property_name)] @boolean_key)
  (#match? @boolean_key "^\\W?(true|false)\\W?$"))
(arguments . (array . (array . [(true) (false)] @boolean_key . (_) .)))
([
  (subscript_expression index: (binary_expression operator: _ @boolean_number))
  (unary_expression operator: "+" argument: (parenthesized_expression (binary_expression operator: _ @boolean_number)))
  (binary_expression operator: "*" (parenthesized_expression (binary_expression operator: _ @boolean_number)))
  (binary_expression (parenthesized_expression (binary_expression operator: _ @boolean_number)) operator: "*")
 ] (#any-of? @boolean_number "==" "===" "!=" "!==" "<" "<=" ">" ">="))
(call_expression
  function: (identifier) @_number
  arguments: (arguments . (binary_expression operator: ["==" "===" "!=" "!==" "<" "<=" ">" ">="] @boolean_number) .)
  (#eq? @_number "Number"))

(call_expression
  function: (member_expression object: (array . (expression) .) property: (property_identifier) @filter_of_one)
  (#any-of? @filter_of_one "filter" "find"))

(binary_expression operator: ["&" "|" "^"] @bit_logic)
(binary_expression operator: "instanceof" @type_test)
(call_expression function: (identifier) @eval (#eq? @eval "eval"))
