#!lua flags=allow-oom
-- Take one job that its worker has held for too long, and forget workers that are long gone.
-- KEYS: queue.  ARGV: group, worker, job idle ms, worker idle ms.  Returns {entry, deliveries} or nil.
local queue, group = KEYS[1], ARGV[1]

for _, consumer in ipairs(redis.call('XINFO', 'CONSUMERS', queue, group)) do
  local name, pending, idle = consumer[2], consumer[4], consumer[6]
  if pending == 0 and idle > tonumber(ARGV[4]) then
    redis.call('XGROUP', 'DELCONSUMER', queue, group, name)
  end
end

local overdue = redis.call('XPENDING', queue, group, 'IDLE', ARGV[3], '-', '+', 1)[1]
local entry = overdue and redis.call('XCLAIM', queue, group, ARGV[2], ARGV[3], overdue[1])[1]
if entry then
  return {entry, overdue[4] + 1}
end
