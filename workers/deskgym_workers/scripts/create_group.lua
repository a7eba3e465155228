#!lua flags=allow-oom
-- KEYS: queue.  ARGV: group.  The error, when another worker was first, is of no interest.
redis.pcall('XGROUP', 'CREATE', KEYS[1], ARGV[1], '0', 'MKSTREAM')
