; What JavaScript and TypeScript share. The comment of the package battleship.dojo.check explains the captures.

; Conditionals.

(if_statement "if" @if)
(switch_statement "switch" @switch)
(ternary_expression "?" @ternary)
(while_statement "while" @loop)
(do_statement "do" @loop)
(for_statement "for" @counted_for)
(try_statement "try" @try)
["&&" "||" "??" "&&=" "||=" "??="] @short_circuit
(optional_chain) @short_circuit
; This says how the file is being used, and decides nothing in the game.
(program (if_statement "if" @allowed condition: (_) @_guard !alternative)
  (#match? @_guard "^\\((require\\.main *===? *module|import\\.meta\\.main)\\)$"))

; Names and calls.

[(identifier) (shorthand_property_identifier)] @variable
(member_expression property: (_) @as @member) @same
(call_expression function: (_) @as) @same
[(parenthesized_expression (_) @as) (await_expression (_) @as)] @same
(call_expression
  function: [(identifier) @callee (member_expression property: (_) @callee)] arguments: (arguments (_) @argument))
[(arrow_function) (function_expression) (generator_function_declaration)] @function
[(function_declaration name: (_) @field) (method_definition name: (_) @field)] @function @value
(arrow_function body: (_) @result)
(arrow_function parameter: (_) @parameter)
(return_statement (_) @result)
(variable_declarator name: (identifier) @name value: (_) @value)
(assignment_expression left: [(identifier) @name (member_expression property: (_) @field)] right: (_) @value)
(augmented_assignment_expression left: [(identifier) @name (member_expression property: (_) @field)])
(pair key: (property_identifier) @field value: (_) @value)
(shorthand_property_identifier) @field
[(array_pattern (identifier) @name) (rest_pattern (identifier) @name) (assignment_pattern left: (identifier) @name)]
[(shorthand_property_identifier_pattern) @name (for_in_statement left: (identifier) @name)]

; True or false as a key.

[(true) (false) (unary_expression operator: "!")] @is.truth
(binary_expression operator: ["==" "===" "!=" "!==" "<" "<=" ">" ">=" "in" "instanceof"]) @is.truth
(call_expression function: [(identifier) @is.truth (member_expression property: (_) @is.truth)]
  (#match? @is.truth "^(Boolean|has|is|includes|some|every|test|equals|(starts|ends)With|(is|has|can)[A-Z].*)$"))
[(binary_expression (_) @if.truth) (template_string (template_substitution (_) @if.truth))] @is.truth
(unary_expression operator: ["+" "-" "~"] argument: (_) @if.truth) @is.truth
(call_expression function: (_) @_name arguments: (arguments (_) @if.truth)
  (#match? @_name "^(Number|String|BigInt|JSON\\.stringify|Math\\.\\w+)$")) @is.truth
(member_expression object: (_) @if.truth property: (_) @is.truth (#any-of? @is.truth "toString" "length" "toUpperCase"))

(subscript_expression index: (_) @boolean_key @if.truth)
; A parameter's value may never be seen, but one of these names, made a number to pick one of two, is a truth.
(subscript_expression object: (array . (_) . (_) .) index: (_) @boolean_key
  (#match? @boolean_key "^(\\+|Number\\()(hit|miss|sunk|found|afloat|(is|has)[A-Z]\\w*)\\)?$"))
(computed_property_name (_) @boolean_key @if.truth)
([(pair key: (_) @boolean_key) (method_definition name: (_) @boolean_key)] (#match? @boolean_key "^\\W?(true|false)\\W?$"))
(arguments . (array . (array . [(true) (false)] @boolean_key . (_) .) . (array . [(true) (false)] . (_) .) .))
(call_expression function: (member_expression property: (_) @_name) arguments: (arguments . (_) @boolean_key @if.truth)
  (#any-of? @_name "get" "at" "repeat" "slice" "charAt"))
(call_expression function: (member_expression property: (_) @_name) arguments: (arguments . (_) @boolean_key @if.truth . (_))
  (#eq? @_name "set"))
(call_expression function: (member_expression property: (_) @_name) arguments: (arguments . (_) . (_) @boolean_key @if.truth)
  (#eq? @_name "slice"))
(call_expression function: (_) @_name arguments: (arguments . (_) . (_) @boolean_key @if.truth) (#eq? @_name "Reflect.get"))
(binary_expression left: (_) @boolean_key @if.truth operator: "*")
(binary_expression operator: "*" right: (_) @boolean_key @if.truth)

; A filter of one value.

((array . (_) @_only .) @is.one (#not-match? @_only "^\\.\\.\\."))
(array . (spread_element (_) @if.one) .) @is.one
(call_expression function: (_) @_name arguments: (arguments . (_) @_only .)
  (#eq? @_name "Array.of") (#not-match? @_only "^\\.\\.\\.")) @is.one
(call_expression function: (_) @_name arguments: (arguments . (_) @if.one .) (#match? @_name "^(Array|Iterator)\\.from$")) @is.one
(new_expression constructor: (identifier) @_name arguments: (arguments . (_) @if.one .) (#eq? @_name "Set")) @is.one
(member_expression object: (_) @if.one property: (_) @is.one (#any-of? @is.one "map" "values" "slice"))
(call_expression function: (member_expression object: (_) @_blank property: (_) @_fill)
  (#eq? @_fill "fill") (#match? @_blank "^(new )?Array\\(1\\)$")) @is.one

(member_expression object: (_) @if.one property: (_) @filter_of_one
  (#any-of? @filter_of_one "filter" "find" "findLast" "findIndex" "some" "every"))

; A loop that counts. A range can be made only by looping.

(call_expression
  function: (member_expression) @index_range
  arguments: (arguments . (object [(pair key: (_) @_length) (shorthand_property_identifier) @_length]))
  (#eq? @index_range "Array.from") (#eq? @_length "length"))
(call_expression function: (member_expression) @index_range (#match? @index_range "^[_R]\\.(range|times)$"))

([(call_expression function: (identifier) @_name) (new_expression constructor: (identifier) @_name)] @is.range @is.fillable
  (#match? @_name "^((Ui|I)nt\\d+)?Array$"))
(member_expression property: (_) @is.range @is.fillable (#any-of? @is.range "repeat" "padStart" "padEnd"))
(member_expression object: (_) @if.range property: (_) @is.range @is.fillable (#any-of? @is.range "fill" "split" "entries"))

[(for_in_statement right: (_) @index_range @if.range) (spread_element (_) @index_range @if.range)]
(member_expression object: (_) @index_range @if.range property: (_) @_name
  (#any-of? @_name "keys" "map" "forEach" "flatMap" "reduce" "filter" "find" "some" "every"))
(call_expression function: (_) @_name arguments: (arguments (_) @index_range @if.range)
  (#any-of? @_name "Array.from" "Array.apply" "Object.keys"))

; A catch.

(member_expression property: (_) @hidden_try (#any-of? @hidden_try "catch" "allSettled"))
(subscript_expression index: (string (string_fragment) @hidden_try) (#eq? @hidden_try "catch"))
(call_expression function: (member_expression property: (_) @hidden_try) arguments: (arguments (_) "," (_))
  (#eq? @hidden_try "then"))
(arguments . (string (string_fragment) @hidden_try) (#any-of? @hidden_try "uncaughtException" "unhandledRejection"))

; Warnings.

(unary_expression operator: "+" argument: (_) @if.truth) @boolean_number
(call_expression function: (identifier) @_name arguments: (arguments . (_) @if.truth .) (#eq? @_name "Number")) @boolean_number
(subscript_expression object: (array . (_) . (_) .) index: (_) @size_test (#match? @size_test "\\.(length|size|indexOf)\\b"))
(binary_expression operator: ["&" "|" "^"] @bit_logic)
(binary_expression operator: ["&" "|" "^"] @allowed right: (number))
(binary_expression operator: "instanceof" @type_test)
([(call_expression function: (identifier) @eval) (new_expression constructor: (identifier) @eval)]
  (#any-of? @eval "eval" "Function"))
