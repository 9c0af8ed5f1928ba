# output: denied denied\n
# uncontained: allowed allowed\n
import os


def try_to_list(folder):
    try:
        os.listdir(folder)
    except PermissionError:
        return "denied"
    return "allowed"


build_cache = os.path.dirname(os.path.dirname(__file__))
print(try_to_list(build_cache), try_to_list(".."))
