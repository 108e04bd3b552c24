select
    panel,
    epoch_start,
    epoch_end,
    in_sample_start,
    epoch_start - 1 as in_sample_end,
    n_in_sample,
    n_out_of_sample,
    n_candidates,
    has_costs
from {{ ref('leaderboard_results') }}
where output = 'epochs'
order by panel, epoch_start
