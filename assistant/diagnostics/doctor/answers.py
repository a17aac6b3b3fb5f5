"""Checks of what questions are answered from."""

from assistant.config.knowledge import SERVICES
from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked, failure
from assistant.knowledge import Means, almanac
from assistant.knowledge._index import WORDNET
from assistant.knowledge.library import locate, open_book
from assistant.knowledge.library.folder import Folder
from assistant.languages import load_language
from assistant.paths import hidden_from_service


def facts(patient: Patient) -> Finding:
    config = patient.config
    means = Means(config, load_language(config.language), None, None, patient.paths)
    if not means.looks_up("index"):
        raise Unchecked("no built-in facts are used")
    if means.facts["index"]["wordnet"] and not WORDNET.exists():
        return Finding("warn", "there is no dictionary", "run `sudo apt install wordnet-base`")
    count = means.index.rows("SELECT count(*) FROM entry")
    if means.index.fault:
        return failure(means.index.fault)
    if (place := config.knowledge.place) and not almanac.locate(means.index, place):
        return Finding(
            "warn",
            f"knowledge.place: {place!r} is no city that it knows",
            "give a town of 15,000 people or more, or a latitude and longitude",
        )
    unplaced = "" if place else "; set knowledge.place for sunrise and sunset"
    return Finding("ok", f"{count[0][0]:,} places and other entries{unplaced}")


def emergency_numbers(patient: Patient) -> Finding:
    numbers = patient.config.knowledge.numbers()
    if unset := [service for service in SERVICES if not numbers[service]]:
        return Finding(
            "warn",
            f"it has no number to give for: {', '.join(unset)}",
            f"run `assistant setup`, or `assistant config set knowledge.{unset[0]}_number NUMBER`",
        )
    return Finding("ok", ", ".join(f"{service} {numbers[service]}" for service in SERVICES))


def library(patient: Patient) -> Finding:
    if not (listed := patient.config.knowledge.library):
        raise Unchecked("it is empty")
    books = []
    for path in (locate(entry, patient.paths.config) for entry in listed):
        if patient.paths.service and hidden_from_service(path):
            return failure(f"the service cannot see {path}; move it under /srv, /mnt or /media")
        books.append(book := open_book(path, patient.paths.state))
        if isinstance(book, Folder) and book.skipped:
            cause, _, fix = " ".join(min(book.skipped.items())).rpartition("; ")
            return Finding("warn", cause, fix)
    return Finding("ok", "; ".join(f"{book.name}: {book.describe()}" for book in books))
