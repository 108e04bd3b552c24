selectors:
  - name: own_inputs
    description: Reads signals/, strategies/ and panels/ again, and refreshes all that rests on them.
    definition:
      union:
        - {method: fqn, value: own_files, children: true}
        # These do not depend on the data.
        - exclude: [{method: resource_type, value: unit_test}]
