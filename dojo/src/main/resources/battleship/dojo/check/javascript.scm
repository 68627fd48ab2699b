; What JavaScript adds to ecmascript.scm.

(formal_parameters [(identifier) @parameter (assignment_pattern left: (identifier) @parameter)])
(field_definition property: (_) @field value: (_) @value)
