-- Returns the items that are due, and moves them to the end of their lease.
local index, now, limit, end_of_lease = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local items = redis.call('ZRANGEBYSCORE', index, '-inf', now, 'LIMIT', 0, limit)
for _, item in ipairs(items) do
  -- A full Redis refuses only a script's first write, and never a removal.
  redis.call('ZREM', index, item)
  redis.call('ZADD', index, end_of_lease, item)
end
return items
