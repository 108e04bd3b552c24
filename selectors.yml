selectors:
  - name: own_inputs
    description: Reads signals/, strategies/ and panels/ again, and refreshes all that rests on them.
    definition: {method: fqn, value: own_files, children: true}
