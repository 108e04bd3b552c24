models:
  - name: evidence_ledger
    description: >
      One row per examination that this warehouse has ever made, other than reruns. A copy of
      ledger.sqlite, which outlives every build.
    config:
      meta: {full_sample: It is the history of the builds.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [entry]}
      - anomaly_warehouse.finite
    columns:
      - {name: entry, data_type: bigint, description: The position in the ledger.}
      - {name: examined_at, data_type: timestamp, description: "When it was recorded, in UTC."}
      - {name: look, data_type: bigint, description: Numbers the looks. An extension keeps its look's number.}
      - {name: is_extension, data_type: boolean, description: Whether it only added months to an earlier look.}
      - {name: n_earlier_looks, data_type: integer, description: "Other looks at this subject, over any of these dates, that came before."}
      - {name: study, data_type: varchar, description: "decay, leaderboard, regimes or arbitrage."}
      - {name: subject, data_type: varchar, description: The strategy or panel examined.}
      - {name: settings, data_type: varchar, description: "What was tried, as JSON."}
      - {name: data, data_type: varchar, description: "The kind of data: stocks, library, published or own."}
      - {name: is_simulated, data_type: boolean, description: Whether the market was simulated.}
      - {name: first_date, data_type: date, description: The first day examined.}
      - {name: last_date, data_type: date, description: The last day examined.}
      - {name: samples, data_type: varchar, description: "The declared samples that it saw, with their status then, as JSON. Undeclared dates count as discovery."}
      - {name: withheld, data_type: varchar, description: "The sealed periods within its dates, which it did not see, as JSON."}

  - name: evidence_samples
    description: One row per declared or sealed sample, with how often its dates have been examined.
    config:
      meta: {full_sample: It is the history of the builds.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [sample]}
      - anomaly_warehouse.finite
    columns:
      - {name: sample, data_type: varchar, description: Its name in the samples seed.}
      - {name: status, data_type: varchar, description: "discovery, holdout or sealed. An opened seal is a holdout."}
      - {name: data, data_type: varchar, description: "The kind of data that it covers: all, stocks, library, published or own."}
      - {name: first_date, data_type: date, description: Its first day.}
      - {name: last_date, data_type: date, description: Its last day.}
      - {name: n_looks, data_type: bigint, description: "Analyses that saw any of its dates, even before it was declared. Zero means never examined."}
      - {name: n_occasions, data_type: bigint, description: Builds that added or extended such a look.}
      - {name: first_examined_at, data_type: timestamp, description: "The first of them, in UTC."}
