"""Stock vehicles. The figures are ours, not the book's.

Crew and weapons are named here by keys, which become names in the table's language.
"""

from rules.vehicles.vehicle import Member, Vehicle, Weapon

_PISTOL = Weapon(name="pistol", damage=4, near=15, effective=40, maximum=80, scale=0)
_SMG = Weapon(name="smg", damage=6, near=30, effective=80, maximum=160, scale=0, covers_tail=True)
_MACHINE_GUN = Weapon(name="machine_gun", damage=6, near=50, effective=150, maximum=300)
_TURRET = Weapon(name="turret", damage=7, near=100, effective=250, maximum=500, covers_tail=True)
_CANNON = Weapon(name="cannon", damage=9, near=200, effective=300, maximum=600)
_MAIN_GUN = Weapon(
    name="main_gun", damage=16, near=200, effective=500, maximum=1000, heavy=True, covers_tail=True
)
_LASERS = Weapon(name="lasers", damage=12, near=500, effective=800, maximum=1500)
_MISSILES = Weapon(
    name="missiles",
    damage=18,
    near=300,
    effective=3000,
    maximum=8000,
    heavy=True,
    area=True,
    tracks=True,
    scale=5,
)

_DRIVER = Member(name="driver", initiative=2, pilot=4, at_controls=True)
_GUNNER = Member(name="gunner", initiative=1, ac=8, gunnery=4, sensors=3, observer=2)
_ACE = Member(name="pilot", initiative=3, pilot=5, gunnery=4, sensors=3, at_controls=True)

STOCK = {
    vehicle.model or "": vehicle
    for vehicle in (
        Vehicle(
            model="on_foot",
            scale=0,
            manoeuvrability=8,
            base_speed=5,
            integrity=12,
            weapons=[_SMG],
            crew=[Member(name="soldier", pilot=2, gunnery=3, observer=3, at_controls=True)],
        ),
        Vehicle(
            model="motorbike",
            scale=1,
            manoeuvrability=5,
            base_speed=35,
            integrity=10,
            weapons=[_PISTOL],
            crew=[Member(name="rider", initiative=3, pilot=4, gunnery=2, at_controls=True)],
        ),
        Vehicle(
            model="car",
            scale=2,
            manoeuvrability=3,
            base_speed=35,
            integrity=24,
            armour=1,
            weapons=[_SMG],
            crew=[_DRIVER, _GUNNER],
        ),
        Vehicle(
            model="armoured_car",
            scale=3,
            manoeuvrability=2,
            base_speed=25,
            integrity=36,
            armour=4,
            weapons=[_MACHINE_GUN],
            crew=[_DRIVER, _GUNNER],
        ),
        Vehicle(
            model="tank",
            scale=5,
            manoeuvrability=1,
            base_speed=12,
            integrity=50,
            armour=10,
            sensors=True,
            weapons=[_MAIN_GUN, _MACHINE_GUN],
            crew=[_DRIVER, Member(name="gunner", initiative=1, gunnery=4, sensors=3, observer=2)],
        ),
        Vehicle(
            model="gunship",
            scale=5,
            manoeuvrability=3,
            base_speed=60,
            integrity=36,
            armour=3,
            sensors=True,
            countermeasures=1,
            weapons=[_TURRET, _MISSILES],
            crew=[_ACE, _GUNNER],
        ),
        Vehicle(
            model="jet_fighter",
            scale=6,
            manoeuvrability=4,
            base_speed=200,
            integrity=24,
            armour=3,
            sensors=True,
            countermeasures=2,
            weapons=[_CANNON, _MISSILES],
            crew=[_ACE],
        ),
        Vehicle(
            model="space_fighter",
            scale=8,
            manoeuvrability=5,
            base_speed=500,
            integrity=27,
            armour=5,
            sensors=True,
            countermeasures=3,
            weapons=[_LASERS, _MISSILES],
            crew=[_ACE],
        ),
    )
}
