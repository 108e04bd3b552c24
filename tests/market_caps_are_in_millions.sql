-- No market's typical stock is worth over a trillion dollars, or under ten thousand. If this
-- fails, market caps or share counts were given in dollars or thousands rather than millions.
select median(market_cap) as median_market_cap_in_millions
from {{ ref('security_months') }}
where is_in_universe
having median(market_cap) not between 0.01 and 1000000
