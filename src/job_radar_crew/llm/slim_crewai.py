"""Keeps CrewAI 1.15.30 from loading the parts that the radar never uses, which are half of its import.

CrewAI names them only in the types of options that stay unset. So while it is imported, each name from them is an empty
class. Whoever imports such a part later, as crewai_tools does, gets the real one. `tests/crew/test_workarounds.py`
shows when this can go.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

UNUSED = (
    "crewai.a2a.auth.server_schemes",  # FastAPI
    "crewai.knowledge.knowledge",
    "crewai.knowledge.source",  # NumPy
    "crewai.llms.providers",  # OpenAI's client
    "crewai.rag",  # ChromaDB, gRPC
)


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


class _Finder:
    is_loading = False

    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name == "crewai" and (spec := PathFinder.find_spec(name)) and spec.origin:
            spec.loader = _CrewaiLoader(name, spec.origin)
            return spec
        if cls.is_loading and f"{name}.".startswith(tuple(f"{part}." for part in UNUSED)):
            return ModuleSpec(name, _EmptyLoader(name, ""), is_package=True)
        return None


class _CrewaiLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        _Finder.is_loading = True
        try:
            super().exec_module(module)
        finally:
            _Finder.is_loading = False
            for name, empty in list(sys.modules.items()):
                if type(empty) is _EmptyModule:
                    del sys.modules[name]
                    parent, _, child = name.rpartition(".")
                    getattr(sys.modules.get(parent), "__dict__", {}).pop(child, None)


class _EmptyLoader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _EmptyModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


class _EmptyModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        made = _keep if name.startswith("_resolve") else type(name, (_LeftOut,), {"__module__": self.__name__})
        setattr(self, name, made)
        return made


def _keep(value: object) -> object:
    """In place of a validator, after which the empty class refuses whatever was given."""
    return value


class _LeftOut:
    def __new__(cls, *_: object, **__: object) -> "_LeftOut":
        raise RuntimeError(f"The radar does not load {cls.__module__}. To use it, take it out of UNUSED in {__file__}.")

    def __class_getitem__(cls, _: object) -> type:
        return cls

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, object]:
        return {"type": "function-plain", "function": {"type": "no-info", "function": cls}}
