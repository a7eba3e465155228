-- Commit one job. Lua does not roll back, so every check comes before the first write.
-- KEYS: fast queue, slow queue, inbox, values...
-- ARGV: group, lane, job id, the fence's last byte, inbox TTL, answer,
--       then (fence, value, TTL) for each value, then (lane, job) for each job to queue.
local queues, inbox = {fast = KEYS[1], slow = KEYS[2]}, KEYS[3]
local group, lane, job_id, fence_end, inbox_ttl, answer = unpack(ARGV, 1, 6)

for i = 4, #KEYS do
  if redis.call('GETRANGE', KEYS[i], '0', fence_end) ~= ARGV[3 * i - 5] then
    return 0
  end
end

-- Another worker has retired the job, and only the commit that won may answer.
if redis.call('XACK', queues[lane], group, job_id) == 0 then
  return 1
end
redis.call('XDEL', queues[lane], job_id)

for i = 4, #KEYS do
  redis.call('SET', KEYS[i], ARGV[3 * i - 4], 'EX', ARGV[3 * i - 3])
end
for i = 3 * #KEYS - 2, #ARGV, 2 do
  redis.call('XADD', queues[ARGV[i]], '*', 'job', ARGV[i + 1])
end
if answer ~= '' then
  redis.call('RPUSH', inbox, answer)
  redis.call('EXPIRE', inbox, inbox_ttl)
end
return 1
