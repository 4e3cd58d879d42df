-- Anyone may read this.
-- Many objects share this. The work is done in a library: @source library supply
require("supply").on_show()
