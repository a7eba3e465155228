#!lua flags=allow-oom
-- Delete live episodes that have gone unused, as their expiry would.
-- KEYS: the set of live episodes, and the episodes' values.
-- ARGV: the most ms that an unused one has left to live, and their ids.  Returns how many were deleted.
local freed = 0
for i = 2, #KEYS do
  if redis.call('PTTL', KEYS[i]) <= tonumber(ARGV[1]) and redis.call('ZREM', KEYS[1], ARGV[i]) == 1 then
    redis.call('DEL', KEYS[i])
    freed = freed + 1
  end
end
return freed
