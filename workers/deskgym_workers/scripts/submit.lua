#!lua flags=allow-oom
-- Queue jobs unless the queue is full. MAXLEN would drop old work silently; this refuses new work aloud.
-- It runs even when memory is full, since only a queued close can free any.
--
-- KEYS: the shared queue, the roster.
-- ARGV: limit, the ms that a worker may be behind, each job's worker (or ''), and the jobs.
-- Returns the roster's names, separated by spaces, or nil if the queue is full.
local shared, roster, limit = KEYS[1], KEYS[2], tonumber(ARGV[1])
if redis.call('XLEN', shared) >= limit then
  return nil
end

local function queue_for(worker)
  local own = shared .. ':' .. worker
  if not redis.call('ZSCORE', roster, worker) then
    return shared
  end
  local length = redis.call('XLEN', own)
  if length == 0 then
    return own
  end
  local time, oldest = redis.call('TIME'), redis.call('XRANGE', own, '-', '+', 'COUNT', 1)[1][1]
  local behind = time[1] * 1000 + time[2] / 1000 - string.match(oldest, '%d+')
  return (length < limit and behind < tonumber(ARGV[2])) and own or shared
end

local queues, count = {}, (#ARGV - 2) / 2
for i = 3, 2 + count do
  queues[ARGV[i]] = queues[ARGV[i]] or queue_for(ARGV[i])
  redis.call('XADD', queues[ARGV[i]], '*', 'job', ARGV[i + count])
end
local workers = redis.call('ZRANGE', roster, 0, -1)
table.sort(workers)
return table.concat(workers, ' ')
