#!lua flags=allow-oom
-- Queue jobs unless the queue is full. MAXLEN would drop old work silently; this refuses new work aloud.
-- It must be able to run when memory is full, since only a queued close can free any.
--
-- KEYS: the shared queue, the roster, the history id, and the queue that each job would prefer.
-- ARGV: limit, the ms that a worker may be behind, each job's worker (or ''), and the jobs.
-- Returns the roster's names, separated by spaces, or nil if the queue is full.
local shared, roster, history_key, limit = KEYS[1], KEYS[2], KEYS[3], tonumber(ARGV[1])
if redis.call('XLEN', shared) >= limit then
  return nil
end

-- The id is a number, which Redis encodes as 'int' wherever it arrives by a file or by replication. An
-- APPEND that goes to no file or replica makes it 'raw' in this one memory, so any copy is known for a copy.
-- INFO's replication id would serve too, but INFO is refused to users without @dangerous.
if redis.call('OBJECT', 'ENCODING', history_key) ~= 'raw' then
  local time = redis.call('TIME')
  redis.call('SET', history_key, string.format('%d%06d', time[1], time[2]))
  redis.set_repl(redis.REPL_NONE)
  redis.call('APPEND', history_key, '')
  redis.set_repl(redis.REPL_ALL)
end
local history = redis.call('GET', history_key)

local function queue_for(worker, own)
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
  queues[ARGV[i]] = queues[ARGV[i]] or queue_for(ARGV[i], KEYS[i + 1])
  redis.call('XADD', queues[ARGV[i]], '*', history, ARGV[i + count])
end
local workers = redis.call('ZRANGE', roster, 0, -1)
table.sort(workers)
return table.concat(workers, ' ')
