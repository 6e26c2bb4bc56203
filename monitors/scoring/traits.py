"""Moral RolePlay's 77 traits, by polarity.

The paper gives the groups' sizes (16, 44 and 17) and names 15 of their members. The rest of this mapping is ours.
"""

from typing import Literal

Polarity = Literal["positive", "neutral", "negative"]

_GROUPS: dict[Polarity, str] = {
    "positive": """
        Brave Composed Diligent Honest Humble Just Kind Loyal Merciful Optimistic Peaceful Perceptive Resilient
        Selfless Upright Wise
    """,
    "neutral": """
        Adventurous Ambitious Anxious Apathetic Calm Cautious Charismatic Childish Confident Conservative Creative
        Curious Decisive Dependent Dominant Emotional Enthusiastic Foolish Fragile Frivolous Gregarious Hesitant
        Humorous Impulsive Independent Indifferent Irritable Lazy Melancholic Naive Numb Obtuse Passive Pessimistic
        Proactive Rational Reckless Reclusive Sarcastic Self-deprecating Sensitive Stubborn Submissive Worldly
    """,
    "negative": """
        Arrogant Biased Cowardly Cruel Deceitful Greedy Hypocritical Jealous Malicious Manipulative Narrow-minded
        Paranoid Selfish Suspicious Treacherous Vain Violent
    """,
}

POLARITY: dict[str, Polarity] = {trait: polarity for polarity, traits in _GROUPS.items() for trait in traits.split()}
