"""Makes up titles for generated levels."""

from random import Random

_QUALITIES = """
    Amber Autumn Breezy Bright Cedar Cobbled Copper Cosy Crooked Drowsy Dusty Emerald Forgotten
    Frosty Golden Hidden Humble Ivory Lantern Lucky Maple Marble Mellow Midnight Misty Moonlit
    Mossy Painted Quiet Rainy Rusty Sandy Secret Silver Snowy Starry Sunny Velvet Willow Winding
"""
_PLACES = """
    Alcove Alley Archive Attic Bakery Barn Bazaar Boathouse Burrow Cabin Cellar Cloister Courtyard
    Depot Dock Forge Foundry Gallery Garden Granary Grotto Harbour Hayloft Landing Larder Library
    Lodge Market Mill Orchard Pantry Pavilion Quarry Stable Station Terrace Tower Vault Wharf Yard
"""


def random_title(random: Random) -> str:
    return f"{random.choice(_QUALITIES.split())} {random.choice(_PLACES.split())}"
