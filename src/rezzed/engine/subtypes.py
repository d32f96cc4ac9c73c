"""Subtypes (CR 2.16)."""

from enum import StrEnum, auto

_SPELLINGS = {
    "ai": "AI",
    "ap": "AP",
    "caissa": "Caïssa",
    "consumer_grade": "consumer-grade",
    "g_mod": "g-mod",
    "next": "NEXT",
    "off_site": "off-site",
}


class Sub(StrEnum):
    ACADEMIC = auto()
    ADVERTISEMENT = auto()
    AI = auto()
    ALLIANCE = auto()
    AMBUSH = auto()
    AP = auto()
    ASSASSINATION = auto()
    BARRIER = auto()
    BEANSTALK = auto()
    BIOROID = auto()
    BLACK_OPS = auto()
    BOMB = auto()
    CAISSA = auto()
    CAST = auto()
    CHARACTER = auto()
    CHIP = auto()
    CLAN = auto()
    CLONE = auto()
    CLOUD = auto()
    CODE_GATE = auto()
    COMPANION = auto()
    CONDITION = auto()
    CONNECTION = auto()
    CONSOLE = auto()
    CONSUMER_GRADE = auto()
    CORP = auto()
    CORPORATION = auto()
    CURRENT = auto()
    CYBERNETIC = auto()
    CYBORG = auto()
    DAEMON = auto()
    DECODER = auto()
    DEEP_NET = auto()
    DEFLECTOR = auto()
    DEPARTMENT = auto()
    DESTROYER = auto()
    DEVA = auto()
    DIGITAL = auto()
    DIRECTIVE = auto()
    DIVISION = auto()
    DOUBLE = auto()
    ENFORCER = auto()
    EXECUTIVE = auto()
    EXPANSION = auto()
    EXPENDABLE = auto()
    FACILITY = auto()
    FRACTER = auto()
    G_MOD = auto()
    GEAR = auto()
    GENETICS = auto()
    GOVERNMENT = auto()
    GRAIL = auto()
    GRAY_OPS = auto()
    HARMONIC = auto()
    HOSTILE = auto()
    ICEBREAKER = auto()
    INDUSTRIAL = auto()
    INITIATIVE = auto()
    JOB = auto()
    KILLER = auto()
    LIABILITY = auto()
    LINK = auto()
    LOCATION = auto()
    LOCKDOWN = auto()
    MANDATE = auto()
    MEGACORP = auto()
    MOD = auto()
    MORPH = auto()
    MYTHIC = auto()
    NATURAL = auto()
    NEXT = auto()
    OBSERVER = auto()
    OFF_SITE = auto()
    ORGCRIME = auto()
    POLICE_DEPARTMENT = auto()
    POLITICAL = auto()
    PRIORITY = auto()
    PSI = auto()
    PUBLIC = auto()
    REGION = auto()
    REMOTE = auto()
    REPRISAL = auto()
    RESEARCH = auto()
    RITZY = auto()
    RUN = auto()
    SABOTAGE = auto()
    SECURITY = auto()
    SECURITY_PROTOCOL = auto()
    SEEDY = auto()
    SENSIE = auto()
    SENTRY = auto()
    SOURCE = auto()
    STEALTH = auto()
    SUBSIDIARY = auto()
    SYSOP = auto()
    TERMINAL = auto()
    TRACER = auto()
    TRANSACTION = auto()
    TRAP = auto()
    TRIPLE = auto()
    TROJAN = auto()
    UNORTHODOX = auto()
    UNSUBSTANTIATED = auto()
    VEHICLE = auto()
    VIRTUAL = auto()
    VIRUS = auto()
    WEAPON = auto()

    @property
    def word(self) -> str:
        return _SPELLINGS.get(self, self.replace("_", " "))


# CR 2.16.7d, with the three usual ones first.
ICE_SUBTYPES = (
    Sub.BARRIER,
    Sub.CODE_GATE,
    Sub.SENTRY,
    Sub.ADVERTISEMENT,
    Sub.AMBUSH,
    Sub.AP,
    Sub.BIOROID,
    Sub.DEEP_NET,
    Sub.DEFLECTOR,
    Sub.DESTROYER,
    Sub.EXPENDABLE,
    Sub.GRAIL,
    Sub.HARMONIC,
    Sub.LIABILITY,
    Sub.MORPH,
    Sub.MYTHIC,
    Sub.NEXT,
    Sub.OBSERVER,
    Sub.PSI,
    Sub.TRACER,
    Sub.TRAP,
)
