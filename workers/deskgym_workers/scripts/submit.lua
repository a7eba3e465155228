#!lua flags=allow-oom
-- Queue jobs unless the queue is full. MAXLEN would drop old work silently; this refuses new work aloud.
-- It runs even when memory is full, since only a queued close can free any.
-- KEYS: queue.  ARGV: limit, jobs...
if redis.call('XLEN', KEYS[1]) >= tonumber(ARGV[1]) then
  return 0
end
for i = 2, #ARGV do
  redis.call('XADD', KEYS[1], '*', 'job', ARGV[i])
end
return 1
