-- Lua's standard library, changed in place so that each function pays for the size of its work and shows no address.
-- Each call, return and round of a loop costs a step anyway, so work of a small fixed size pays nothing more.
local shared, native = ...
local pay, pay_for_bytes, MAX_TEXT = native.pay, native.pay_for_bytes, native.max_text
local STEP = native.bytes_per_step
local MAX_VALUES = 8000
local MAX_SEARCH = 4_000_000
local MAX_PCALLS = 50
local ERROR_STEPS = 250
local LARGEST_INDEX = 2 ^ 30

local real_next, real_pcall, real_rawset, real_tonumber, real_tostring = next, pcall, rawset, tonumber, tostring
local real_string, real_table = table.clone(string), table.clone(table)
local real_getmetatable = getmetatable
local globals = { _VERSION = "Luau" }

-- A large table of `data` has this metatable until all its entries have been read. `runtime.luau` gives it its methods.
local unread = {}
shared.unread = unread

-- Measures a text that has just been made.
local function text(made, ...)
	if type(made) == "string" and #made >= STEP then
		if #made > MAX_TEXT then
			error(`a text holds at most {MAX_TEXT // 1024} KiB`, 0)
		end
		pay_for_bytes(#made)
	end
	return made, ...
end

-- Pays for reading each of the values, since even a text that stands for a number may be long.
local function weigh(...)
	local bytes = 0
	for place = 1, select("#", ...) do
		local value = select(place, ...)
		if type(value) == "string" then
			bytes += #value
		end
	end
	if bytes >= STEP then
		pay_for_bytes(bytes)
	end
end

-- Pays for moving table entries, which take 16 bytes each.
local function entries(count)
	if count >= 4 then
		pay_for_bytes(count * 16)
	end
end

local function counted(...)
	local count = select("#", ...)
	if count > MAX_VALUES then
		error(`a function gives at most {MAX_VALUES} values`, 0)
	end
	entries(count)
	return ...
end

-- C would wrap a huge position around, to one that had not been paid for.
local function position(value, default)
	local number = if value == nil then default else real_tonumber(value)
	if number and not (number >= -LARGEST_INDEX and number <= LARGEST_INDEX) then
		error("this position or count is out of range", 0)
	end
	return number or 0
end

-- Gives the length of a list that is about to be worked on as a whole.
local function length(list)
	if real_getmetatable(list) == unread then
		shared.fill(list)
	end
	return if type(list) == "table" then rawlen(list) else 0
end

-- Puts a function of each name in a library's place, made from the one that was there.
local function replace(library, names, make)
	for _, name in names do
		library[name] = make(library[name])
	end
end

local function weighed(real)
	return function(...)
		weigh(...)
		return text(real(...))
	end
end

-- Tables and functions are numbered as a run first shows them or uses them as keys.
local function ordinal(object)
	local run = shared.run
	local ordinals = run.ordinals or {}
	if not ordinals[object] then
		run.ordinals, run.objects = ordinals, (run.objects or 0) + 1
		ordinals[object] = run.objects
	end
	return ordinals[object]
end

local function key(value)
	local sort = type(value)
	if sort == "table" or sort == "function" then
		shared.run.has_object_keys = true
		ordinal(value)
	end
	return value
end

-- Luau's order is the same in every run until a table or a function is a key. From then on, keys come sorted.
function globals.next(map, previous)
	if real_getmetatable(map) == unread then
		shared.fill(map)
	end
	if not shared.run.has_object_keys or type(map) ~= "table" then
		return real_next(map, previous)
	end
	local first = native.sorted_keys(map, shared.run.ordinals, previous)[1]
	return first, if first == nil then nil else rawget(map, first)
end

function globals.pairs(map)
	if type(map) ~= "table" then
		error(`pairs needs a table, but was given {type(map)}`, 0)
	end
	return globals.next, map, nil
end

local function each(source, map, start)
	if real_getmetatable(source) == unread then
		shared.fill(source)
	elseif source == globals.next and real_getmetatable(map) == unread then
		shared.fill(map)
	end
	if not shared.run.has_object_keys then
		return if source == globals.next then real_next else source, map, start
	elseif type(source) == "table" then
		local meta = native.metatable(source)
		if meta and (rawget(meta, "__iter") or rawget(meta, "__call")) then
			return source, map, start
		end
		map = source
	elseif source ~= globals.next or type(map) ~= "table" or start ~= nil then
		return source, map, start
	end
	local keys, place = native.sorted_keys(map, shared.run.ordinals, nil), 0
	return function()
		repeat
			place += 1
		until keys[place] == nil or rawget(map, keys[place]) ~= nil
		return keys[place], if keys[place] == nil then nil else rawget(map, keys[place])
	end
end

function globals.rawset(map, name, value)
	if real_getmetatable(map) == unread then
		shared.fill(map)
	end
	return real_rawset(map, key(name), value)
end

-- A function that looks into a table directly would miss its unread entries, so they are read first.
local function filling(real)
	return function(...)
		local map, other = ...
		if real_getmetatable(map) == unread then
			shared.fill(map)
		end
		if real == setmetatable and real_getmetatable(other) == unread then
			shared.fill(other)
		end
		return real(...)
	end
end

globals.getmetatable, globals.setmetatable = filling(getmetatable), filling(setmetatable)
globals.ipairs, globals.rawget, globals.rawlen = filling(ipairs), filling(rawget), filling(rawlen)

function globals.tostring(value)
	local sort = type(value)
	local meta = sort == "table" and native.metatable(value)
	if sort == "function" or (sort == "table" and not (meta and rawget(meta, "__tostring"))) then
		return sort .. ": " .. ordinal(value)
	end
	return real_tostring(value)
end

globals.tonumber = weighed(real_tonumber)

-- Throwing an error is slow, and a limit cannot be caught: once one is met, the next step throws again.
local function caught(run, depth, loading, succeeded, ...)
	run.pcalls, run.loading = depth, loading
	if not succeeded then
		native.caught(...)
		pay(ERROR_STEPS)
	end
	return succeeded, ...
end

function globals.pcall(...)
	local run = shared.run
	local depth, loading = run.pcalls or 0, run.loading
	if depth == MAX_PCALLS then
		error(`pcall is nested over {MAX_PCALLS} deep`, 0)
	end
	run.pcalls = depth + 1
	return caught(run, depth, loading, real_pcall(...))
end

local function handled(handler, succeeded, ...)
	if succeeded then
		return true, ...
	end
	return false, (select(2, globals.pcall(handler, ...)))
end

function globals.xpcall(action, handler, ...)
	return handled(handler, globals.pcall(action, ...))
end

-- string

replace(string, { "char", "pack", "packsize" }, weighed)
replace(string, { "lower", "upper", "reverse", "sub" }, function(real)
	return function(...)
		return text(real(...))
	end
end)

function string.byte(...)
	return counted(real_string.byte(...))
end

function string.unpack(...)
	weigh(...)
	return counted(real_string.unpack(...))
end

function string.rep(piece, count)
	if type(piece) == "string" and #piece * position(count, 0) > MAX_TEXT then
		error(`a text holds at most {MAX_TEXT // 1024} KiB`, 0)
	end
	return text(real_string.rep(piece, count))
end

-- The matcher takes a step at each place that it tries, but one try may hold the whole pattern against each byte.
local function search(subject, pattern)
	local work = (if type(subject) == "string" then #subject else 32) * (if type(pattern) == "string" then #pattern else 32)
	if work > MAX_SEARCH then
		error("this pattern is too long for so long a text", 0)
	elseif work >= 4 * STEP then
		pay_for_bytes(work // 4)
	end
end

replace(string, { "find", "match", "gmatch", "gsub" }, function(real)
	return function(subject, pattern, ...)
		search(subject, pattern)
		return text(real(subject, pattern, ...))
	end
end)

function string.split(subject, separator)
	search(subject, separator or ",")
	-- Nothing could stop it before it had made a piece of each byte.
	pay(if type(subject) == "string" then #subject // 4 else 0)
	return real_string.split(subject, separator)
end

local function format_objects(form, ...)
	local values = real_table.pack(...)
	for place = 1, values.n do
		local sort = type(values[place])
		if sort == "table" or sort == "function" or sort == "userdata" then
			values[place] = globals.tostring(values[place])
		end
	end
	return text(real_string.format(form, real_table.unpack(values, 1, values.n)))
end

-- Texts in backquotes come here too. A number may take C a hundred steps' time to write out.
function string.format(form, ...)
	weigh(form, ...)
	if select("#", ...) > 8 then
		pay(select("#", ...) * 100)
	end
	for place = 1, select("#", ...) do
		local sort = type((select(place, ...)))
		if sort == "table" or sort == "function" or sort == "userdata" then
			return format_objects(form, ...)
		end
	end
	return text(real_string.format(form, ...))
end

-- table

table.foreach, table.foreachi = nil, nil

replace(table, { "clear", "clone", "find", "maxn" }, function(real)
	return function(list, ...)
		entries(length(list))
		-- Entries outside the list part can be counted only by going through them.
		if real ~= real_table.find and type(list) == "table" then
			for _ in real_next, list do
			end
		end
		return real(list, ...)
	end
end)
replace(table, { "freeze", "getn" }, filling)

function table.concat(list, separator, first, last)
	pay(2 * (position(last, length(list)) - position(first, 1)))
	return text(real_table.concat(list, separator, first, last))
end

function table.create(count, value)
	entries(position(count, 0))
	return real_table.create(count, value)
end

function table.insert(list, ...)
	if select("#", ...) > 1 then
		entries(length(list) - position((...), 0))
	elseif real_getmetatable(list) == unread and select("#", ...) == 1 then
		list[#list + 1] = ...
		return
	end
	return real_table.insert(list, ...)
end

function table.remove(list, place)
	if place ~= nil or real_getmetatable(list) == unread then
		local count = length(list)
		entries(count - position(place, count))
	end
	return real_table.remove(list, place)
end

function table.move(from, first, last, to, ...)
	position(to, 0)
	length(from)
	length((...))
	pay(position(last, 0) - position(first, 0))
	return real_table.move(from, first, last, to, ...)
end

function table.pack(...)
	entries(select("#", ...))
	return real_table.pack(...)
end

function table.unpack(list, first, last)
	if position(last, length(list)) - position(first, 1) >= MAX_VALUES then
		error(`a function gives at most {MAX_VALUES} values`, 0)
	end
	return counted(real_table.unpack(list, first, last))
end
globals.unpack = table.unpack

local function is_less(one, other)
	return one < other
end

-- A comparison that is written in Lua takes a step, and one that is written in C would not.
function table.sort(list, order)
	entries(length(list))
	return real_table.sort(list, if order == nil then is_less else function(one, other)
		return order(one, other)
	end)
end

-- math, bit32 and utf8

replace(math, { "max", "min" }, weighed)
replace(bit32, { "band", "bor", "bxor", "btest" }, weighed)
replace(utf8, { "char", "len", "offset" }, weighed)
replace(utf8, { "codepoint" }, function(real)
	return function(...)
		return counted(real(...))
	end
end)

-- What the rewritten source calls.
globals.__gh_text, globals.__gh_key, globals.__gh_each = text, key, each
function globals.__gh_step(...)
	return ...
end

return globals
