"""How an option is declared and checked, and how a function takes a class of options."""

import functools
import inspect
import numbers
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Concatenate, ParamSpec, TypeVar

from concise_sql.errors import InputError, did_you_mean

P = ParamSpec("P")
T = TypeVar("T")
Owner = TypeVar("Owner")
Result = TypeVar("Result")

_KINDS: dict[type, tuple[type, str]] = {
    bool: (bool, "True or False"),
    int: (numbers.Integral, "a whole number"),
    float: (numbers.Real, "a number"),
    str: (str, "text"),
}


@dataclass(frozen=True)
class Spec:
    """What an option accepts. `kind` is None where the options class checks the value itself."""

    help: str
    kind: type | None = None
    choices: tuple[str, ...] = ()
    minimum: float | None = None
    maximum: float | None = None
    many: bool = False
    metavar: str | None = None

    def checked(self, name: str, value: Any) -> Any:
        """The value in its plain form: a tuple where the option takes many."""
        if not self.many:
            return self._checked_one(name, value)
        is_list = hasattr(value, "__iter__") and not isinstance(value, str | bytes)
        return tuple(self._checked_one(name, one) for one in (value if is_list else [value]))

    def _checked_one(self, name: str, value: Any) -> Any:
        if self.choices and (not isinstance(value, str) or value not in self.choices):
            raise InputError(f"`{name}` must be one of {', '.join(self.choices)}, not {value!r}.")
        if self.kind is None:
            return value
        accepted, wording = _KINDS[self.kind]
        if not isinstance(value, accepted) or isinstance(value, bool) != (self.kind is bool):
            raise InputError(f"`{name}` must be {wording}, not {value!r}.")
        value = self.kind(value)
        if value != value:
            raise InputError(f"`{name}` must be {wording}, not NaN.")
        if self.minimum is not None and value < self.minimum:
            raise InputError(f"`{name}` must be at least {self.minimum}, not {value}.")
        if self.maximum is not None and value > self.maximum:
            raise InputError(f"`{name}` must be at most {self.maximum}, not {value}.")
        return value


def option(default: Any, help: str, kind: type | None = None, **spec: Any) -> Any:
    """Declare a field of an options class. `spec` holds the other attributes of `Spec`."""
    return field(default=default, metadata={"spec": Spec(help, kind, **spec)})


@dataclass
class Options:
    """Base of the options classes: checks each field against its `Spec`.

    A subclass checks combinations in `__post_init__`, after calling this one. None stands for
    the default. A field without a `Spec` is a positional argument of the command.
    """

    def __post_init__(self) -> None:
        for declared in fields(self):
            if spec := declared.metadata.get("spec"):
                value = getattr(self, declared.name)
                plain = declared.default if value is None else spec.checked(declared.name, value)
                setattr(self, declared.name, plain)


def takes(
    options_type: Callable[P, T],
) -> Callable[[Callable[[T], Result]], Callable[P, Result]]:
    """Give a function of one options object the signature of that object's class."""
    return functools.partial(_with_signature, options_type, 0)


def method_takes(
    options_type: Callable[P, T],
) -> Callable[[Callable[[Owner, T], Result]], Callable[Concatenate[Owner, P], Result]]:
    """`takes`, for a method."""
    return functools.partial(_with_signature, options_type, 1)


def _with_signature(options_type: Any, leading: int, function: Callable[..., Any]) -> Any:
    accepted = inspect.signature(options_type).parameters

    @functools.wraps(function)
    def wrapper(*args: Any, **given: Any) -> Any:
        for name in given.keys() - accepted.keys():
            hint = did_you_mean(name, accepted)
            raise InputError(f"{function.__name__} has no option {name!r}.{hint}")
        return function(*args[:leading], options_type(*args[leading:], **given))

    own = inspect.signature(function)
    parameters = [*list(own.parameters.values())[:leading], *accepted.values()]
    wrapper.__dict__["__signature__"] = own.replace(parameters=parameters)
    described = "\n".join(
        f"    {declared.name}: {declared.metadata['spec'].help}"
        for declared in fields(options_type)
        if "spec" in declared.metadata
    )
    wrapper.__doc__ = f"{inspect.getdoc(function)}\n\nOptions:\n{described}"
    return wrapper
