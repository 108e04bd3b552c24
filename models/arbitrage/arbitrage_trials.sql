with levers as (
    select distinct
        lever,
        case
            when lever = 'volatility_target' and value > 0 and value <= 1 then value
            when lever = 'gross_cap' and coalesce(value > 0 and isfinite(value), true) then value
            when lever in ('band', 'relative_band') and value >= 0 and value < 1 then value
            else error(format(
                'arbitrage_lever_values.csv, row "{},{}": give a volatility_target above 0 and at '
                || 'most 1, a positive or empty gross_cap, or a band or relative_band from 0 to '
                || 'below 1',
                coalesce(lever, ''), coalesce(cast(value as varchar), '')
            ))
        end as setting
    from {{ ref('arbitrage_lever_values') }}
),

lists as (
    select
        list(setting) filter (where lever = 'volatility_target') as targets,
        list(setting) filter (where lever = 'gross_cap') as caps,
        list({
            'band': if(lever = 'band', setting, 0),
            'relative_band': if(lever = 'relative_band', setting, 0)
        }) filter (where lever not in ('volatility_target', 'gross_cap')) as bands
    from levers
),

checked as (
    select
        caps,
        bands,
        case
            when len(targets) * len(caps) * len(bands) between 1 and 1000 then targets
            else error(
                'arbitrage_lever_values.csv needs a volatility_target, a gross_cap and a band or '
                || 'relative_band, and may give at most 1,000 combinations of them'
            )
        end as targets
    from lists
),

grid as (
    select distinct
        each_target.volatility_target,
        each_cap.gross_cap,
        each_band.widths.band,  -- noqa: RF01
        each_band.widths.relative_band  -- noqa: RF01
    from checked
    cross join unnest(checked.targets) as each_target (volatility_target)
    cross join unnest(checked.caps) as each_cap (gross_cap)
    cross join unnest(checked.bands) as each_band (widths)
),

-- Numbered from the most cautious, which wins a tie.
numbered as (
    select
        *,
        cast(row_number() over (
            order by volatility_target, gross_cap nulls last, band, relative_band
        ) as integer) as trial
    from grid
)

select
    'trial:' || chosen.family || ':' || numbered.trial as book_id,
    chosen.family,
    chosen.model,
    chosen.selected_on,
    numbered.*
from numbered
cross join {{ ref('arbitrage_representatives') }} as chosen
where chosen.is_selected
