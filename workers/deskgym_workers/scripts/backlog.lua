#!lua flags=no-writes
-- KEYS: queues.  Returns the number of jobs in them, and the oldest one's age in ms.
local jobs, age, time = 0, 0, redis.call('TIME')
for _, queue in ipairs(KEYS) do
  local oldest = redis.call('XRANGE', queue, '-', '+', 'COUNT', 1)[1]
  if oldest then
    jobs = jobs + redis.call('XLEN', queue)
    age = math.max(age, time[1] * 1000 + time[2] / 1000 - string.match(oldest[1], '%d+'))
  end
end
return {jobs, age}
