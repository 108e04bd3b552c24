{# The monthly result of holding strategies at target weights.

   `targets` has book_id, member_id, month_index (the month held) and weight. `member_returns`
   has the returns contract. A row comes out for each month with a holding or a closing trade.

   What stays invested in a member bears that member's own turnover and cost. What is added or
   taken away trades both of its legs, at the half-spread that the member last paid. Positions
   in the same stock are not netted. A member without a return earns zero. #}
{% macro book_returns(targets, member_returns) %}
    with member_months as (
        select
            strategy_id as member_id,
            {{ anomaly_warehouse.month_index('month_end') }} as month_index,
            gross_return,
            turnover,
            cost,
            last_value(cost / nullif(turnover, 0) ignore nulls) over (
                partition by strategy_id order by month_end
            ) as half_spread
        from {{ member_returns }}
        where
            gross_return is not null
            and strategy_id in (select held.member_id from {{ targets }} as held)
    ),

    holdings as (
        select
            targets.*,
            coalesce(member_months.gross_return, 0) as member_return
        from {{ targets }} as targets
        left join member_months using (member_id, month_index)
    ),

    -- Ordered, so that the same returns give the same bits and cached fits stay valid.
    books as (
        select
            book_id,
            month_index,
            sum(weight * member_return order by member_id) as gross_return
        from holdings
        group by all
    ),

    carried as (
        select
            book_id,
            holdings.member_id,
            month_index + 1 as month_index,
            holdings.weight * greatest(1 + holdings.member_return, 0) / (1 + books.gross_return)
                as weight
        from holdings
        inner join books using (book_id, month_index)
        where books.gross_return > -1
    ),

    trades as (
        select
            book_id,
            member_id,
            month_index,
            abs(coalesce(holdings.weight, 0) - coalesce(carried.weight, 0)) as moved,
            case
                when holdings.weight * carried.weight > 0
                    then least(abs(holdings.weight), abs(carried.weight))
                else 0
            end as kept
        from holdings
        full join carried using (book_id, member_id, month_index)
    ),

    charges as (
        select
            trades.book_id,
            trades.month_index,
            trades.moved,
            trades.kept * cast(latest.month_index = trades.month_index as integer) as running,
            running * latest.turnover + 2 * trades.moved as turnover,
            running * latest.cost as running_cost,
            2 * trades.moved * latest.half_spread as switching_cost
        from trades
        asof left join member_months as latest
            on trades.member_id = latest.member_id and trades.month_index >= latest.month_index
    )

    select
        book_id,
        month_index,
        coalesce(any_value(books.gross_return), 0) as gross_return,
        sum(charges.moved) as switching_turnover,
        {% for name, charge in [
            ('turnover', 'charges.turnover'),
            ('switching_cost', 'charges.switching_cost'),
            ('cost', 'charges.running_cost + charges.switching_cost'),
        ] %}
            case when count({{ charge }}) = count(*) then sum({{ charge }}) end as {{ name }},
        {% endfor %}
    from charges
    left join books using (book_id, month_index)
    group by book_id, month_index
{% endmacro %}
