-- Sets an item's time in the index of due times. An empty time drops the item.
local index, item, time, only_if_at = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if only_if_at and tonumber(redis.call('ZSCORE', index, item)) ~= tonumber(only_if_at) then
  return false
end

-- A full Redis refuses only a script's first write, and never a removal.
local removed = redis.pcall('ZREM', index, item)
if type(removed) == 'table' or time == '' then return removed end
return redis.call('ZADD', index, time, item)
