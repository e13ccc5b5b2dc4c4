"""Picture packs: folders of a family's own pictures, played as cards and rooms.

Only `decoding`, `fitting`, `slots`, `colours` and `preparing` need Pillow. The other modules
import them late, so that the game starts without it.
"""

from eggsearch.content.packs.checking import check_pack
from eggsearch.content.packs.collection import PackCollection
from eggsearch.content.packs.importing import Import
from eggsearch.content.packs.pack import Pack, PackError

__all__ = ["Import", "Pack", "PackCollection", "PackError", "check_pack"]
