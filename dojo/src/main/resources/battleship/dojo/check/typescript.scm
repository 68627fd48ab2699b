; What TypeScript adds to ecmascript.scm.

(call_expression "?." @short_circuit)

[(type_annotation (_) @as) (non_null_expression (_) @as) (as_expression . (_) @as) (satisfies_expression . (_) @as)] @same
(predefined_type "boolean") @is.truth
[(required_parameter pattern: (identifier) @parameter) (optional_parameter pattern: (identifier) @parameter)]
(required_parameter pattern: (identifier) @parameter type: (_) @value)
(variable_declarator name: (identifier) @name type: (_) @value)
(public_field_definition name: (_) @field value: (_) @value)
[(public_field_definition name: (_) @field type: (_) @value) (property_signature name: (_) @field type: (_) @value)]
[(function_declaration name: (_) @field return_type: (_) @value) (method_definition name: (_) @field return_type: (_) @value)]

([(generic_type name: (_) @_type type_arguments: (type_arguments . (_) @boolean_key @if.truth))
  (new_expression constructor: (_) @_type type_arguments: (type_arguments . (_) @boolean_key @if.truth))]
  (#match? @_type "Map$"))
