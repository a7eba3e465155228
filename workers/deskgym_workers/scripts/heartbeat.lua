#!lua flags=allow-oom
-- Note that a worker is here, or has left. Of the absent workers that are named, hand over the jobs.
-- KEYS: the shared queue, the roster, and the own queue of each named worker.
-- ARGV: worker, 1 if it stays, the ms after which one is absent, and the names.
-- Returns the absent workers that were not named: a script may touch only the keys that it is given.
local shared, roster, time = KEYS[1], KEYS[2], redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', roster, ARGV[2] == '1' and now or 0, ARGV[1])

local queues, unnamed = {}, {}
for i = 3, #KEYS do
  queues[ARGV[i + 1]] = KEYS[i]
end
for _, absent in ipairs(redis.call('ZRANGE', roster, '-inf', '(' .. (now - ARGV[3]), 'BYSCORE')) do
  if queues[absent] then
    for _, entry in ipairs(redis.call('XRANGE', queues[absent], '-', '+')) do
      redis.call('XADD', shared, '*', unpack(entry[2]))
    end
    redis.call('DEL', queues[absent])
    redis.call('ZREM', roster, absent)
  else
    table.insert(unnamed, absent)
  end
end
return unnamed
