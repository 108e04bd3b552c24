seeds:
  - name: exit_classes
    description: >
      One row per rule that classes a vendor's code: a Sharadar action, a legacy CRSP dlstcd, or a
      CIZ delisting as action/status/payment/reason. The pattern is a regular expression for the
      whole code, and the lowest priority that matches wins. An empty exit_class means no exit.
      With needs_delisting, the action counts only beside a `delisted` action. A CRSP code that
      matches nothing is an ambiguous exit; such a Sharadar action is no exit, and is counted.
    config:
      column_types:
        code_set: varchar
        priority: integer
        pattern: varchar
        exit_class: varchar
        needs_delisting: boolean
        meaning: varchar
