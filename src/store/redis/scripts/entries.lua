-- Writes a player and some of their entries, if the player's key still holds what was read.
-- After the first three arguments, each entry has four. One whose list is empty is deleted.
local player, entries = KEYS[1], KEYS[2]
local lists = {open = KEYS[3], results = KEYS[4]}
local old, new, last_result_dropped = ARGV[1], ARGV[2], ARGV[3]
if redis.call('GET', player) ~= old then return false end

-- A full Redis refuses only a script's first write, and never a removal. So removals come first.
for at = 4, #ARGV, 4 do
  local game, list = ARGV[at], ARGV[at + 1]
  if list == '' then
    redis.call('HDEL', entries, game)
    redis.call('ZREM', lists.open, game)
  end
end

local written = redis.pcall('SET', player, new)
if written.err then return written end

for at = 4, #ARGV, 4 do
  local game, list, number, entry = unpack(ARGV, at, at + 3)
  if list ~= '' then
    redis.call('HSET', entries, game, entry)
    redis.call('ZREM', lists.open, game)
    redis.call('ZADD', lists[list], number, game)
  end
end

for _, game in ipairs(redis.call('ZRANGEBYSCORE', lists.results, '-inf', last_result_dropped)) do
  redis.call('HDEL', entries, game)
  redis.call('ZREM', lists.results, game)
end
return written
