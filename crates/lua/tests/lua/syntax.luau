--!strict
-- Luau's less common syntax, each piece of which must survive the rewriting.
type Pair<A, B = number> = { first: A, second: B?, [string]: typeof(1) }
export type Step = <T...>(number, T...) -> (number, ...string)
type Mode =
	| "on"
	| "off"

local Counter = {}
Counter.__index = Counter

function Counter.new(start: number): Pair<number>
	return setmetatable({ first = start }, Counter) :: any
end

function Counter:add<T>(...: number): ()
	self.first += select("#", ...)
end

@native
local function same<T>(value: T): T
	return value
end

local type, continue = type, 2
local counter = Counter.new(0x10 + 1_0 + 1e+1 + .5)
counter:add(1, 2)
assert(counter.first == 38.5 and continue == 2 and type(same"x") == "string" and #same{ 1; 2, } == 2)

local words = { list = { "a" } }
local function once()
	return words
end
once().list[#once().list] ..= "b" .. 1
;(words).list[1] ..= [==[]]]==] --[[ a comment ]] .. '\z
	c\''
assert(words.list[1] == "ab1]]c'")
assert(`\{{`{ #{ 1 } }`}\u{7d}{if continue > 2 then 1 elseif continue < 2 then 2 else 3}` == "{1}3")
assert(-2 ^ 2 == -4 and 2 ^ 3 ^ 2 == 512 and 1 .. 2 + 3 == "15" and not 1 == false and 7 // 2 == 3)

repeat
	local done = true
	if not done then continue end
until done
return true
