models:
  - name: days_with_factors
    description: One row per security and day, beside that day's factors.
  - name: return_distributions
    description: One row per security and month, describing its daily returns. Known at month end.
  - name: month_fits
    description: One row per security and month, from regressions over that month's days.
  - name: year_fits
    description: One row per security and month, from regressions over a year of days.
  - name: log_return_fits
    description: One row per security and month, with the two parts of the Frazzini-Pedersen beta.
