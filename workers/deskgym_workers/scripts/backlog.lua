#!lua flags=no-writes
-- KEYS: the shared queue, the roster.
-- Returns the number of jobs in the fast lane, workers' own queues included, and the oldest one's age in ms.
local queues, time = {KEYS[1]}, redis.call('TIME')
for _, worker in ipairs(redis.call('ZRANGE', KEYS[2], 0, -1)) do
  table.insert(queues, KEYS[1] .. ':' .. worker)
end

local jobs, age = 0, 0
for _, queue in ipairs(queues) do
  local oldest = redis.call('XRANGE', queue, '-', '+', 'COUNT', 1)[1]
  if oldest then
    jobs = jobs + redis.call('XLEN', queue)
    age = math.max(age, time[1] * 1000 + time[2] / 1000 - string.match(oldest[1], '%d+'))
  end
end
return {jobs, age}
