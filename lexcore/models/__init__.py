"""Kinds of model: what each needs, and how one is trained, stored and asked."""

from lexcore.models.inputs import ConstraintFile, Dictionary, Inputs, RatedPair
from lexcore.models.protocol import Kind, Model, Scorer, Trained
from lexcore.models.registry import all_kinds, find_kind
from lexcore.models.settings import SettingField, describe_settings, make_settings, setting
from lexcore.models.storage import ModelInfo, load_model, read_info, train_model

__all__ = [
    "ConstraintFile",
    "Dictionary",
    "Inputs",
    "Kind",
    "Model",
    "ModelInfo",
    "RatedPair",
    "Scorer",
    "SettingField",
    "Trained",
    "all_kinds",
    "describe_settings",
    "find_kind",
    "load_model",
    "make_settings",
    "read_info",
    "setting",
    "train_model",
]
