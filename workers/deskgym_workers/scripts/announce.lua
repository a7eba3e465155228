#!lua flags=allow-oom
-- Add labels to a set from which each lapses, by Redis's clock, and return all that have not lapsed.
-- KEYS: the set.  ARGV: TTL, labels...
local now = tonumber(redis.call('TIME')[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
for i = 2, #ARGV do
  redis.call('ZADD', KEYS[1], now + ARGV[1], ARGV[i])
end
redis.call('EXPIRE', KEYS[1], ARGV[1])
return redis.call('ZRANGE', KEYS[1], 0, -1)
