#!lua flags=allow-oom
-- Commit the jobs of one attempt. Lua does not roll back, so every check comes before the first write.
-- It must be able to run when memory is full, for the closes that free some.
--
-- KEYS: fast queue, slow queue, the queue that the jobs are in, inbox, the history id,
--       the values, and a set of live episodes for each owner.
-- ARGV: the plan (MessagePack), the answer, the new values, and the jobs to queue.
-- Returns 1 if the jobs are done with, 0 if a value has changed, -1 if the history has,
-- or the name of an owner who has no room.
local queues, source, inbox, history = {fast = KEYS[1], slow = KEYS[2]}, KEYS[3], KEYS[4], KEYS[5]
local plan, answer = cmsgpack.unpack(ARGV[1]), ARGV[2]
local values, now = #plan.fences, tonumber(redis.call('TIME')[1])

-- submit.lua says why only a 'raw' id is believed.
local is_current = redis.call('OBJECT', 'ENCODING', history) == 'raw' and redis.call('GET', history) == plan.history
if not (is_current or plan.in_any_history) then
  return -1
end
for i, fence in ipairs(plan.fences) do
  if redis.call('GETRANGE', KEYS[5 + i], '0', plan.fence_end) ~= fence then
    return 0
  end
end
for i, change in ipairs(plan.live) do
  if #change.opened > 0 and redis.call('ZCOUNT', KEYS[5 + values + i], now, '+inf') >= plan.max_episodes then
    return change.owner
  end
end

-- If another worker has retired the jobs, stop: only the commit that won may answer.
if redis.call('XDEL', source, unpack(plan.jobs)) == 0 then
  return 1
end
redis.call('XACK', source, plan.group, unpack(plan.jobs))

for i, ttl in ipairs(plan.ttls) do
  redis.call('SET', KEYS[5 + i], ARGV[2 + i], 'EX', ttl)
end
for i, change in ipairs(plan.live) do
  local live, expiry = KEYS[5 + values + i], tostring(now + plan.live_ttl)
  redis.call('ZREMRANGEBYSCORE', live, '-inf', now)
  for _, episode in ipairs(change.opened) do
    redis.call('ZADD', live, expiry, episode)
  end
  if #change.closed > 0 then
    redis.call('ZREM', live, unpack(change.closed))
  end
  redis.call('EXPIRE', live, plan.live_ttl)
end
for i, lane in ipairs(plan.lanes) do
  redis.call('XADD', queues[lane], '*', plan.history, ARGV[2 + values + i])
end
if answer ~= '' then
  redis.call('RPUSH', inbox, answer)
  redis.call('EXPIRE', inbox, plan.inbox_ttl)
end
return 1
