"""What lasts between Legacy games: the campaign document, the story file, and our own story."""

from lazaretto.campaign.api import Campaign
from lazaretto.campaign.document import is_campaign
from lazaretto.campaign.library import check_file
from lazaretto.campaign.playthrough import Playthrough
from lazaretto.campaign.view import board_data

__all__ = ["Campaign", "Playthrough", "board_data", "check_file", "is_campaign"]
