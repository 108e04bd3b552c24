-- A table, so that DuckDB knows its size. It guesses that the filter keeps a fifth of the rows, and
-- would then build each join of the characteristics on its wide side.
select * from {{ ref('statement_months') }}
where is_in_universe
