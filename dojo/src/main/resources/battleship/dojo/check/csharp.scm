; The comment of the package battleship.dojo.check explains the captures.

; Conditionals.

(if_statement "if" @if)
[(switch_statement "switch" @switch) (switch_expression "switch" @switch)]
(conditional_expression "?" @ternary)
[(while_statement "while" @loop) (do_statement "do" @loop) (goto_statement "goto" @loop)]
(for_statement "for" @counted_for)
(try_statement "try" @try)
["&&" "||" "??" "??="] @short_circuit
[(conditional_access_expression "?" @short_circuit) (and_pattern "and" @short_circuit) (or_pattern "or" @short_circuit)]

; Names and calls.

(identifier) @variable
(member_access_expression name: (_) @as @member) @same
[(invocation_expression function: (_) @as) (parenthesized_expression (_) @as) (cast_expression value: (_) @as)] @same
(invocation_expression
  function: [(identifier) @callee (member_access_expression name: (_) @callee)] arguments: (argument_list (_) @argument))
[(lambda_expression) (constructor_declaration)] @function
[(method_declaration name: (_) @field) (local_function_statement name: (_) @field) (property_declaration name: (_) @field)] @function @value
[(method_declaration returns: (_) @value name: (_) @field) (property_declaration type: (_) @value name: (_) @field)]
[(return_statement (_) @result) (arrow_expression_clause (_) @result) (lambda_expression body: (_) @result)]
(property_declaration "=" value: (_) @result)
[(parameter name: (_) @parameter) (implicit_parameter) @parameter]
(parameter type: (_) @value name: (_) @parameter)
(variable_declaration type: (_) @value (variable_declarator name: (_) @name))
(variable_declarator name: (_) @name "=" (_) @value)
(assignment_expression left: (identifier) @name right: (_) @value)
(foreach_statement type: (_) @value left: (identifier) @name)
[(tuple_pattern name: (_) @name) (from_clause name: (_) @name)]

; True or false as a key.

[(boolean_literal) (is_expression) (is_pattern_expression) (prefix_unary_expression "!")] @is.truth
((predefined_type) @is.truth (#eq? @is.truth "bool"))
(binary_expression operator: ["==" "!=" "<" "<=" ">" ">="]) @is.truth
((identifier) @is.truth
  (#match? @is.truth "^(Contains(Key|Value)?|(Sequence|Set)?Equals?|Overlaps|(Starts|Ends)With|Any|All|Exists|TryGetValue|(Is|Has|Can)[A-Z].*)$"))
[(binary_expression (_) @if.truth) (interpolated_string_expression (interpolation (_) @if.truth))] @is.truth
(member_access_expression expression: (_) @if.truth name: (_) @is.truth
  (#any-of? @is.truth "ToString" "Length" "ToLower" "CompareTo" "GetHashCode"))
(invocation_expression function: (_) @_name arguments: (argument_list (_) @if.truth) (#match? @_name "^(Convert|Math)\\.")) @is.truth

(bracketed_argument_list (_) @boolean_key @if.truth)
(assignment_expression left: (element_binding_expression (_) @boolean_key @if.truth))
(invocation_expression function: (member_access_expression name: (_) @_name) arguments: (argument_list . (_) @boolean_key @if.truth)
  (#any-of? @_name "GetValueOrDefault" "TryGetValue" "TryAdd" "ElementAt" "GetMethod" "Skip" "Take"))
(generic_name (identifier) @_type (type_argument_list . (_) @boolean_key @if.truth) (#match? @_type "(Dictionary|Lookup)$"))

; A filter of one value. The grammar takes [cell] for an element_binding_expression.

([(implicit_array_creation_expression (initializer_expression . (_) @_only .))
  (array_creation_expression (initializer_expression . (_) @_only .))
  (element_binding_expression . (_) @_only .)] @is.one (#not-match? @_only "^\\.\\."))
(object_creation_expression type: (_) @_type initializer: (initializer_expression . (_) .)
  (#match? @_type "^(List|HashSet|Dictionary)<")) @is.one
(invocation_expression function: (_) @_name arguments: (argument_list (_) @_count .)
  (#eq? @_name "Enumerable.Repeat") (#eq? @_count "1")) @is.one
(member_access_expression expression: (_) @if.one name: (_) @is.one (#any-of? @is.one "Select" "ToList" "ToArray" "AsEnumerable"))

(member_access_expression expression: (_) @if.one name: (_) @filter_of_one
  (#match? @filter_of_one "^(Where|Find.*|(First|Last|Single)OrDefault|(Take|Skip)While|Any|All|Exists)$"))
(query_expression (from_clause "in" (_) @if.one) (where_clause "where" @filter_of_one))

; A loop that counts.

(invocation_expression function: (_) @_name (#match? @_name "^((System\\.Linq\\.)?Enumerable\\.)?(Range|Repeat)$")) @is.range
(array_creation_expression type: (array_type rank: (array_rank_specifier (_))) .) @is.range @is.fillable
(object_creation_expression type: (predefined_type) arguments: (argument_list . (argument (character_literal)))) @is.range
(member_access_expression expression: (_) @if.range name: (_) @is.range
  (#any-of? @is.range "ToList" "ToArray" "ToHashSet" "Reverse" "Skip" "Take"))

[(foreach_statement right: (_) @index_range @if.range) (from_clause "in" (_) @index_range @if.range)]
(member_access_expression expression: (_) @index_range @if.range name: (_) @_name
  (#any-of? @_name "Select" "SelectMany" "Where" "ForEach" "Aggregate" "ToDictionary" "Any" "All"))
((member_access_expression) @index_range (#eq? @index_range "Parallel.For"))

; A catch.

(member_access_expression name: (_) @hidden_try
  (#any-of? @hidden_try "IsFaulted" "OnlyOnFaulted" "SuppressThrowing" "UnhandledException" "Catch"))

; Warnings.

(invocation_expression function: (_) @_name arguments: (argument_list (_) @if.truth) (#match? @_name "^Convert\\.To(?!String)")) @boolean_number
(member_access_expression expression: (_) @if.one name: (_) @table_of_one (#eq? @table_of_one "GetValueOrDefault"))
(binary_expression left: (_) @if.truth operator: ["&" "|" "^"] @bit_logic)
[(is_expression "is" @type_test) (is_pattern_expression "is" @type_test) (as_expression "as" @type_test)]
((member_access_expression) @assert (#eq? @assert "Debug.Assert"))
