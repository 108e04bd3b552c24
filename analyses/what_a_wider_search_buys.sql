-- If I try four times as many strategies and pick the best, how much more do I really earn?
-- Annual returns of the pick: as its backtest reported, and as earned next, with an interval.
select
    panel,
    basis,
    width as n_tried,
    report as reported,
    choice as earned,
    choice_low as earned_low,
    choice_high as earned_high,
    report - lag(report) over widths as reported_gain,
    choice - lag(choice) over widths as earned_gain
from {{ ref('search_width_curves') }}
where is_headline and top_k = 1 and width in (1, 4, 16, 64, 256, 1024, 4096)
window widths as (partition by panel, basis order by width)
order by panel, basis, width
