#!lua flags=allow-oom
-- Note that a worker is here, or has left, and give the jobs of every absent worker to all the others.
-- KEYS: the shared queue, the roster.  ARGV: worker, 1 if it stays, the ms after which one is absent.
local shared, roster, time = KEYS[1], KEYS[2], redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', roster, ARGV[2] == '1' and now or 0, ARGV[1])

for _, absent in ipairs(redis.call('ZRANGE', roster, '-inf', '(' .. (now - ARGV[3]), 'BYSCORE')) do
  local own = shared .. ':' .. absent
  for _, entry in ipairs(redis.call('XRANGE', own, '-', '+')) do
    redis.call('XADD', shared, '*', unpack(entry[2]))
  end
  redis.call('DEL', own)
  redis.call('ZREM', roster, absent)
end
